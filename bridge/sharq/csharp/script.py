"""Reads a script's declarations, and rewrites its text as members of the generated class."""

import re
from typing import TYPE_CHECKING

from bridge.catalogue import script as messages
from bridge.diagnostics import Reporter, Span
from bridge.sharq.csharp import parser
from bridge.sharq.csharp.chains import flatten_chain, remove_this
from bridge.sharq.csharp.computed_paths import build_polling_edits
from bridge.sharq.csharp.create_property import Edit, expand_create_property
from bridge.sharq.csharp.emit_calls import EmitCall, read_emit_calls
from bridge.sharq.csharp.lexer import mask_literals
from bridge.sharq.csharp.members import Member, read_declared_members
from bridge.sharq.csharp.preprocessor import PreprocessorConditions
from bridge.sharq.csharp.scopes import find_local_declaration
from bridge.sharq.csharp.search import find_null_comparison_operand, find_tokens
from bridge.sharq.csharp.type_names import get_value_type, parse_type
from bridge.sharq.data import uitk

if TYPE_CHECKING:
    from tree_sitter import Node

_CLASS_PREFIX, _CLASS_SUFFIX = "class C{\n", "\n}"
_DIRECTIVE = re.compile(r"^[ \t]*+(\$(?!MainElement)[A-Za-z]++)([^;\n/]*+)(?:;|(?=//)|$)", re.MULTILINE)
_DIRECTIVE_TARGET = re.compile(r"[^\W\d][\w.:<>,=?\[\] \t]*+")
_MAIN_ELEMENT = re.compile(r"\$MainElement\b")
# `default` is a keyword, so it cannot name an attribute's argument.
_DEFAULT_ARGUMENT = re.compile(r"(?<=[(,])(\s*+)(default)(?=\s*+:)")
_TYPE_DECLARATIONS = ("class_declaration", "struct_declaration", "record_declaration", "interface_declaration")
# A field does not hide a generic method, such as `Watch<T>`.
_RUNTIME_MEMBERS = frozenset(
    """Attached BeforeMounted BeforeUnmounted Created Detached Emit IsMounted IsRelocating Mounted Off On Slot
    Subscribe Unmounted Updated""".split()  # noqa: SIM905
)


class Script:
    def __init__(self) -> None:
        self.members: dict[str, Member] = {}
        """By name. For an overloaded method, the overload with the fewest required parameters."""
        self.methods_taking_props: set[str] = set()
        self.nested: dict[str, dict[str, Member]] = {}
        """The members of each nested type."""
        self.derived_types: set[str] = set()
        """The nested types that have a base class or an interface, or that another file may extend."""
        self.usings: dict[str, int] = {}
        """The source offset of each using."""
        self.using_conditions: dict[str, str] = {}
        """The `#if` condition of each conditional using."""
        self.base: str | None = None
        self.base_offset = -1
        self.emit_calls: list[EmitCall] = []
        self.chunks: list[tuple[int, str]] = []
        """Each section's offset and its C#, which has the same lines as the source."""
        self.has_create_property = False


def read_script(contents: list[Span], reporter: Reporter) -> Script:
    script = Script()
    for content in contents:
        _ScriptReader(script, content, reporter).read_section()
    return script


def is_valid_script(content: str) -> bool:
    """Return whether `content` parses as class members."""
    text = _CLASS_PREFIX + content + _CLASS_SUFFIX
    return not _parse_class(text, _mask_script(text)).has_error


def _mask_script(text: str) -> str:
    """Return `text` without comments and literals, if one of them could be mistaken for a directive."""
    # A directive starts a line, so only a comment or a string of several lines can contain one.
    needs_mask = "/*" in text or "@" in text or "$MainElement" in text
    return mask_literals(text, is_template=False) if needs_mask else text


def _parse_class(text: str, masked: str) -> Node:
    """Parse `text` after replacing the syntax that is not C# with C# of the same length."""
    edits = (
        [Edit(*match.span(2), "Default") for match in _DEFAULT_ARGUMENT.finditer(masked)] if "default" in masked else []
    )
    if "$" in masked:
        edits += [Edit(*match.span(), " " * len(match[0])) for match in _DIRECTIVE.finditer(masked)]
        edits += [Edit(*match.span(), "this".ljust(len(match[0]))) for match in _MAIN_ELEMENT.finditer(masked)]
    parts: list[str] = []
    position = 0
    for start, end, replacement in sorted(edits):
        if start >= position:
            parts += (text[position:start], replacement)
            position = end
    return parser.parse_csharp("".join(parts) + text[position:])


class _ScriptReader:
    def __init__(self, script: Script, content: Span, reporter: Reporter) -> None:
        self.script = script
        self.content = content
        self.reporter = reporter
        self.text = _CLASS_PREFIX + reporter.source.text[content.start : content.end] + _CLASS_SUFFIX
        self.file_offset = content.start - len(_CLASS_PREFIX)
        self.edits: list[Edit] = []
        self.initialized_props: set[str] = set()
        self.masked = _mask_script(self.text)
        self.conditions = PreprocessorConditions(self.masked)

    def read_section(self) -> None:
        text = self.text
        root = _parse_class(text, self.masked)
        self._check_syntax(root)
        if "$" in self.masked:
            for directive in _DIRECTIVE.finditer(self.masked):
                self._read_directive(directive)
            self.edits += [Edit(*match.span(), "this") for match in _MAIN_ELEMENT.finditer(self.masked)]
        if body := root.children[0].child_by_field_name("body"):
            self._read_members(body)
        self.script.emit_calls += read_emit_calls(root, text)
        self._report_null_comparisons(root)
        self.edits += build_polling_edits(root, text, self.script.members)
        self.script.chunks.append((self.content.start, self._apply_edits()))

    def _to_file_span(self, start: int, end: int) -> Span:
        low, high = self.content
        return Span(min(max(start + self.file_offset, low), high), min(max(end + self.file_offset, low), high))

    def _check_syntax(self, root: Node) -> None:
        # With #if, valid code need not parse as one tree.
        if (root.has_error or root.child_count > 1) and not self.conditions.has_conditionals:
            class_end = root.children[0].end_byte
            if root.children[0].type == "class_declaration" and not root.children[0].has_error:
                errors = [parser.ParseError(class_end - 1, class_end, messages.BRACE_UNMATCHED)]
            else:
                errors = parser.find_parse_errors(root, self.text)
            for start, end, description in errors:
                if start < len(_CLASS_PREFIX):
                    start, end, description = (
                        len(_CLASS_PREFIX),
                        len(_CLASS_PREFIX),
                        messages.DELIMITER_UNCLOSED,
                    )
                self.reporter.add_diagnostic(
                    messages.SYNTAX_ERROR, self._to_file_span(start, end), description=description
                )

    def _read_directive(self, directive: re.Match[str]) -> None:
        keyword, target = directive[1].lower(), " ".join(directive[2].split())
        end = directive.start() + len(directive[0].rstrip())
        span = self._to_file_span(directive.start(1), end)
        self.edits.append(Edit(directive.start(1), end, ""))
        if keyword not in ("$using", "$extends") or not _DIRECTIVE_TARGET.fullmatch(target):
            self.reporter.add_diagnostic(
                messages.DIRECTIVE_INVALID, span, text=self.text[directive.start(1) : end][:60]
            )
        elif keyword == "$using":
            self._add_using(target, directive.start(1))
        elif self.script.base is None:
            self.script.base, self.script.base_offset = target, span.start
        else:
            self.reporter.add_diagnostic(messages.EXTENDS_DUPLICATE, span, name=target, base=self.script.base)

    def _add_using(self, target: str, start: int) -> None:
        usings, conditions = self.script.usings, self.script.using_conditions
        condition = self.conditions.get_condition(start)
        if not condition:
            conditions.pop(target, None)
        elif target in conditions:
            conditions[target] += f" || {condition}"
        elif target not in usings:
            conditions[target] = condition
        usings.setdefault(target, start + self.file_offset)

    def _read_members(self, body: Node) -> None:
        script, text = self.script, self.text
        attributed_declarations = []
        for node in body.named_children:
            kind = node.type
            if kind == "using_directive":
                target = text[node.start_byte : node.end_byte].partition("using")[2].rstrip(";")
                self._add_using(" ".join(target.split()), node.start_byte)
                self.edits.append(Edit(node.start_byte, node.end_byte, ""))
                continue
            members = read_declared_members(node, text, self.file_offset)
            for member in members:
                self._declare_member(member)
            if not members:
                continue
            if kind in _TYPE_DECLARATIONS:
                self._read_nested_type(members[0].name, node)
            elif text[node.start_byte] == "[":
                attributed_declarations.append((node, members))
            elif kind == "field_declaration" and get_value_type(members[0].type) and not node.has_error:
                self._read_reactive_fields(node, members)
        for node, members in attributed_declarations:
            declared_types = [member.type for member in members]
            self.edits += expand_create_property(node, members, text, script.members, self.reporter)
            self.initialized_props.update(
                member.name for member in members if script.members[member.name].type not in declared_types
            )
        script.has_create_property |= "CreateProperty" in text

    def _read_reactive_fields(self, declaration: Node, members: list[Member]) -> None:
        declarators = [node for node in declaration.children[-2].named_children if node.type == "variable_declarator"]
        self.initialized_props.update(
            member.name
            for member, declarator in zip(members, declarators, strict=False)
            if declarator.children[-1].type
            in ("object_creation_expression", "implicit_object_creation_expression", "invocation_expression")
        )
        if len(members) == 1 and parse_type(members[0].type).name == "Computed":
            self._make_initializer_lazy(declaration, members[0])

    def _declare_member(self, member: Member) -> None:
        existing = self.script.members.get(member.name)
        if existing is None or member.required_count < existing.required_count:
            self.script.members[member.name] = member
        if member.kind == "method":
            if any(get_value_type(type_name) for _, type_name in member.parameters):
                self.script.methods_taking_props.add(member.name)
            if member.name == "Build" and not member.parameters:
                self.reporter.add_diagnostic(messages.BUILD_DECLARED, member.span)
        elif member.kind in ("field", "property") and not {"new", "override"}.intersection(member.modifiers):
            # A prop may be named like an inherited member, such as Focus. Add `new` to suppress warning CS0108.
            hides_inherited = member.name in uitk.get_inherited_members() or member.name in _RUNTIME_MEMBERS
            start = member.type_start - self.file_offset
            if hides_inherited and (edit := Edit(start, start, "new ")) not in self.edits[-1:]:
                self.edits.append(edit)

    def _read_nested_type(self, name: str, declaration: Node) -> None:
        members = self.script.nested.setdefault(name, {})
        if any(
            node.type == "base_list" or self.text[slice(*node.byte_range)] == "partial"
            for node in declaration.children[:-1]
        ):
            self.script.derived_types.add(name)
        body = declaration.child_by_field_name("body")
        for node in body.named_children if body else ():
            members.update((member.name, member) for member in read_declared_members(node, self.text, self.file_offset))

    def _make_initializer_lazy(self, declaration: Node, member: Member) -> None:
        """A field initializer cannot read other fields, as the function of a Computed does. A property can."""
        declarator = declaration.children[-2].named_children[-1]
        if declarator.child_count == 1 or "static" in member.modifiers:
            return
        name_node, value = declarator.children[0], declarator.children[-1]
        field = f"__computed{member.name.removeprefix('@')}"
        setter = "" if "readonly" in member.modifiers else f" set => {field} = value;"
        self.edits += [
            *(
                Edit(*node.byte_range, "")
                for node in declaration.children
                if self.text[slice(*node.byte_range)] == "readonly"
            ),
            Edit(name_node.end_byte, value.start_byte, f" {{ get => {field} ??= "),
            Edit(declaration.end_byte, declaration.end_byte, f"{setter} }} {member.type} {field};"),
        ]

    def _report_null_comparisons(self, root: Node) -> None:
        """In a script, `Target != null` tests the Prop, which is never null if it has an initializer."""
        for node in find_tokens(root, self.text, "null", "null_literal") if self.initialized_props else ():
            operand = find_null_comparison_operand(node)
            chain = remove_this(flatten_chain(operand, self.text)) if operand else None
            if operand is None or chain is None or chain.steps or chain.root not in self.initialized_props:
                continue
            if operand.type != "identifier" or not find_local_declaration(operand, chain.root, self.text):
                self.reporter.add_diagnostic(
                    messages.PROP_COMPARED_WITH_NULL,
                    self._to_file_span(*operand.byte_range),
                    name=chain.root,
                    replacement=f"{self.text[slice(*operand.byte_range)]}.Value",
                )

    def _apply_edits(self) -> str:
        text = self.text
        parts: list[str] = []
        position = len(_CLASS_PREFIX)
        for start, end, replacement in sorted(self.edits, key=lambda edit: edit[:2]):
            if start >= position:
                removed_line_count = text.count("\n", start, end) - replacement.count("\n")
                parts += (text[position:start], replacement, "\n" * removed_line_count)
                position = end
        parts.append(text[position : -len(_CLASS_SUFFIX)])
        return "".join(parts)
