"""A tree of style rules, the allowed properties, and the tree's SCSS text."""

from typing import NamedTuple

from bridge.sui.emit.layout import Declarations

_ALLOWED_TEXT = """display position left top right bottom width height min-width min-height max-width max-height
overflow z-index gap row-gap column-gap justify-content align-items align-self opacity color caret-color box-shadow
letter-spacing line-height white-space transform pointer-events cursor sound-in sound-out margin margin-left margin-top
margin-right margin-bottom padding padding-left padding-top padding-right padding-bottom flex flex-direction flex-wrap
flex-grow flex-shrink flex-basis background-color background-image background-size background-position background-repeat
background-image-tint border border-color border-width border-radius font-family font-size font-weight font-style
text-align text-transform text-decoration text-overflow text-shadow transition animation animation-name
animation-duration animation-iteration-count animation-timing-function order"""
_ALLOWED = frozenset(_ALLOWED_TEXT.split())
_KEYWORDS = {"display": ("flex", "none"), "position": ("static", "relative", "absolute")}


class Rule(NamedTuple):
    selector: str
    declarations: Declarations
    nested: list[Rule]

    def add_nested_rule(self, selector: str, declarations: Declarations) -> Rule:
        rule = Rule(selector, declarations, [])
        self.nested.append(rule)
        return rule

    def find_disallowed(self) -> list[str]:
        """Return the declarations of this rule and its nested rules that the engine does not support."""
        declarations = self.declarations
        names = [] if _ALLOWED.issuperset(declarations) else [name for name in declarations if name not in _ALLOWED]
        for name, keywords in _KEYWORDS.items():
            if name in declarations and declarations[name] not in keywords:
                names.insert(0, name)
        disallowed = [f"{name}: {declarations[name]}" for name in names]
        for rule in self.nested:
            disallowed += rule.find_disallowed()
        return disallowed

    def write_lines(self, lines: list[str], indent: str = "") -> None:
        start = len(lines)
        lines.append(f"{indent}{self.selector} {{")
        lines += [f"{indent}  {name}: {value};" for name, value in self.declarations.items()]
        for rule in self.nested:
            rule.write_lines(lines, f"{indent}  ")
        if len(lines) == start + 1:
            lines.pop()
        else:
            lines.append(f"{indent}}}")

    def to_text(self) -> str:
        lines: list[str] = []
        self.write_lines(lines)
        return "\n".join(lines) + "\n"
