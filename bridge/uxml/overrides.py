"""`<AttributeOverrides>`: the overridden attribute becomes a prop of the template, which the instance sets."""

from collections import defaultdict
from functools import cache

from bridge.catalogue import uxml as messages
from bridge.diagnostics import Span
from bridge.sharq.analysis import literals
from bridge.sharq.names import is_identifier, normalize_name, to_pascal_case
from bridge.uxml.attributes import UnsupportedAttributeError, convert_attribute_name
from bridge.uxml.model import ConversionError, Document, Node, Prop

MAX_PROPS = 500


class OverrideResolver:
    def __init__(self) -> None:
        # Cached because instances repeat overrides, and shared nested templates would take exponential time.
        self._get_props = cache(self._expose_attribute)
        self._get_element_index = cache(_index_elements)

    def apply_override(self, instance: Node, template: Document, element_name: str, attribute: str, value: str) -> None:
        """Raises `UnsupportedAttributeError`."""
        if attribute in ("name", "class", "style"):
            raise UnsupportedAttributeError(messages.OVERRIDE_IGNORED)
        path = tuple(element_name.split())
        props = self._get_props(template, path, attribute, len(path) == 1) if path else []
        if not props:
            raise UnsupportedAttributeError(messages.OVERRIDE_TARGET_NOT_FOUND, element_name=element_name)
        for prop in props:
            _convert_literal(prop.type, value)
        instance.overrides |= dict.fromkeys(props, value)

    def _expose_attribute(
        self, document: Document, path: tuple[str, ...], attribute: str, is_recursive: bool
    ) -> list[Prop]:
        """Return the props for `attribute` at `path`. One name matches at any depth; a longer path lists instances."""
        by_name, by_template = self._get_element_index(document)
        named_nodes = by_name.get(path[0], [])
        props = [_bind_attribute(document, node, attribute) for node in named_nodes] if len(path) == 1 else []
        if is_recursive:
            for template, instances in by_template.items():
                for inner_prop in self._get_props(template, path, attribute, True):
                    props += [_forward_prop(document, instance, inner_prop) for instance in instances]
        for instance in named_nodes if len(path) > 1 else ():
            if instance.template:
                inner_props = self._get_props(instance.template, path[1:], attribute, False)
                props += [_forward_prop(document, instance, inner_prop) for inner_prop in inner_props]
        return props


def _index_elements(document: Document) -> tuple[dict[str, list[Node]], dict[Document, list[Node]]]:
    by_name, by_template = defaultdict(list), defaultdict(list)
    for node in document.elements:
        by_name[node.name].append(node)
        if node.template:
            by_template[node.template].append(node)
    return by_name, by_template


def _bind_attribute(document: Document, node: Node, attribute: str) -> Prop:
    name = convert_attribute_name(node, attribute, "")
    current_value = node.attributes.get(name)
    if isinstance(current_value, Prop):
        return current_value
    setting = node.control.settings[normalize_name(name)] if node.control else None
    if (setting and (not setting.settable or literals.is_asset(setting.type))) or (
        not setting and current_value is None
    ):
        raise UnsupportedAttributeError(messages.OVERRIDE_NOT_BINDABLE)
    type_name = setting.type if setting else "string"
    if current_value is not None:
        initializer = _convert_literal(type_name, current_value)
    elif setting and node.control and type_name != "string":
        initializer = f"new {node.control.name}().{setting.member}"
    else:
        initializer = '""'
    node.attributes[name] = prop = _declare_prop(document, f"{node.name} {name}", type_name, initializer)
    return prop


def _forward_prop(document: Document, instance: Node, inner_prop: Prop) -> Prop:
    current_value = instance.overrides.get(inner_prop)
    if isinstance(current_value, Prop):
        return current_value
    initializer = inner_prop.initializer if current_value is None else _convert_literal(inner_prop.type, current_value)
    instance.overrides[inner_prop] = prop = _declare_prop(
        document, f"{instance.name} {inner_prop.name}", inner_prop.type, initializer
    )
    return prop


def _declare_prop(document: Document, words: str, type_name: str, initializer: str) -> Prop:
    if len(document.props) == MAX_PROPS:
        document.reporter.add_diagnostic(messages.TOO_MANY_OVERRIDES, Span(0, 0), max_count=MAX_PROPS)
        raise ConversionError
    stem = to_pascal_case(words)
    stem = stem if is_identifier(stem) else "Item" + "".join(filter(str.isascii, stem))
    # Prop names are case-insensitive in a template.
    used_names = {name.lower() for name in document.props}
    name = next(name for n in range(1, MAX_PROPS + 1) if (name := stem + str(n) * (n > 1)).lower() not in used_names)
    document.props[name] = prop = Prop(name, type_name, initializer)
    return prop


def _convert_literal(type_name: str, text: str) -> str:
    try:
        code = literals.convert_literal(type_name, text)
    except literals.InvalidLiteralError as error:
        raise UnsupportedAttributeError(messages.OVERRIDE_INVALID_VALUE, expected=error.expected) from None
    if code is None:
        raise UnsupportedAttributeError(messages.OVERRIDE_NOT_BINDABLE)
    return code
