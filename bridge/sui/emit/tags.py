"""The markup tree that both the Razor file and the rendered page are written from."""

from dataclasses import dataclass, field

from bridge.sui.analysis import csharp
from bridge.sui.analysis.bindings import CompiledBinding
from bridge.sui.parse.tree import Node


@dataclass(slots=True)
class Tag:
    name: str
    classes: str = ""
    style: str = ""
    text: str = ""
    """The initial text of a label or an input widget."""
    code: dict[str, str] = field(default_factory=dict)
    """Attributes whose value is C#. `class`, `style` and `text` replace the constant fields above."""
    reference: str = ""
    """The C# that `@ref` assigns the panel to."""
    key: str = ""
    """The C# variable that `@key` identifies the panel by."""
    children: list[Tag] = field(default_factory=list)
    states: list[str] = field(default_factory=list)
    """The state classes that the tag has initially."""
    block: str = ""
    """The head of a C# statement, such as `if (...)`, whose body is the tag with its statements."""
    preceding_statements: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)
    """C# that each render runs after the tag, when `reference` is assigned."""
    is_literal: bool = False
    """Whether a label shows a leading `#` of its text, which is otherwise a translation token."""
    reference_node: Node | None = None

    def write_lines(self, lines: list[str], indent: str) -> None:
        if self.block:
            lines += [f"{indent}@{self.block}", f"{indent}{{"]
        inner = f"{indent}    " if self.block else indent
        self._write_statements(self.preceding_statements, lines, inner)
        # Only a typed tag can set Tokenize. It is qualified because a document may be named Label.
        name = "Sandbox.UI.Label" if self.is_literal else self.name
        if self.children:
            lines.append(f"{inner}<{name}{self._format_attributes()}>")
            for child in self.children:
                child.write_lines(lines, f"{inner}  ")
            lines.append(f"{inner}</{name}>")
        else:
            lines.append(f"{inner}<{name}{self._format_attributes()}></{name}>")
        self._write_statements(self.statements, lines, inner)
        if self.block:
            lines.append(f"{indent}}}")

    def _format_attributes(self) -> str:
        code, attributes = self.code, ""
        if self.classes and "class" not in code:
            attributes += f' class="{self.classes}"'
        if self.style and "style" not in code:
            attributes += f' style="{self.style}"'
        if self.key:
            attributes += f' @key="@{self.key}"'
        if self.reference:
            attributes += f' @ref="{self.reference}"'
        # As an attribute in C#, text is never decoded, split or read as Razor.
        if self.is_literal:
            code = {"Tokenize": "false"} | {"Text" if name == "text" else name: value for name, value in code.items()}
        elif self.name == "label" and "text" not in code:
            attributes += f" text=@({csharp.format_string(self.text)})"
        return attributes + "".join([f" {name}=@({value})" for name, value in code.items()])

    def _write_statements(self, statements: list[str], lines: list[str], indent: str) -> None:
        for statement in statements:
            lines.append(indent + statement if self.block else f"{indent}@{{ {statement} }}")


def fill_label(label: Tag, text: str, binding: CompiledBinding | None, node: Node) -> None:
    """Make `label` show the value of `binding`, or `text` if there is none."""
    label.name, label.text = "label", text
    if binding:
        label.code["text"] = binding.code
        label.is_literal = not node.is_translated
