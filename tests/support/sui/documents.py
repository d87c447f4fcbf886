"""Builders for `.sui` documents. Keyword arguments are JSON keys, and each is put into the block that declares it."""

import itertools
import json

from bridge.sui.parse.model import Layout, Props, Style

_BLOCKS = {
    key: name for name, block in (("Layout", Layout), ("Style", Style), ("Props", Props)) for key, *_ in block.fields
} | {"ExposeAsVariable": "Flags", "PivotX": "Layout", "PivotY": "Layout"}


def make_element(element_type, element_id, *children, **keys):
    element = {"Id": element_id, "Name": element_id, "Type": element_type}
    for key, value in keys.items():
        (element.setdefault(_BLOCKS[key], {}) if key in _BLOCKS else element)[key] = value
    return element | {"nested": children}


def make_edges(left, top=None, right=None, bottom=None):
    top = left if top is None else top
    return {"Left": left, "Top": top, "Right": left if right is None else right, "Bottom": bottom or top}


def make_variable(name, type_name, default=None, **keys):
    """Its id is its name."""
    return {"Id": name, "Name": name, "Type": type_name, "Default": default, **keys}


def make_binding(property_name, variable_id, *steps, **keys):
    converters = {"Converters": list(steps)} if steps else {}
    return {"Property": property_name, "Source": {"VariableId": variable_id}, **converters, **keys}


CHAIN = {"Kind": "ChainRef", "ChainRef": "Previous"}


def make_variable_argument(variable_id):
    return {"Kind": "Variable", "VariableId": variable_id}


def make_step(name, *arguments):
    """An argument is `CHAIN`, `make_variable_argument(...)` or a literal's value."""
    json_arguments = [each if isinstance(each, dict) else {"Kind": "Literal", "Literal": each} for each in arguments]
    return {"ConverterRef": name if "." in name else f"builtin.{name}", "Args": json_arguments}


def make_events(**handlers):
    return {event_name: {"Mode": "Code", "Handler": handler} for event_name, handler in handlers.items()}


def make_reference(element_id, name, props=None, for_each=None, **keys):
    """A reference to the document that `make_document(name)` returns."""
    reference = {
        "SourceGuid": f"sui_{name}",
        "Props": props or {},
        "ForEach": for_each and {"SourceVariableId": for_each},
    }
    return make_element("SuiReference", element_id, SuiReference=reference, **keys)


def make_content(name, *children, variables=(), root=None, **keys):
    """Return the object under `Document`, for a test that modifies it."""
    elements = []
    binding_ids = (f"bind_{number}" for number in itertools.count(1))

    def flatten_element(element, parent_id):
        flat = {key: value for key, value in element.items() if key != "nested"}
        links = {"ParentId": parent_id, "Children": [child["Id"] for child in element["nested"]]}
        if "Bindings" in flat:
            flat["Bindings"] = [{"Id": next(binding_ids)} | binding for binding in flat["Bindings"]]
        elements.append({key: flat[key] for key in ("Id", "Name", "Type")} | links | flat)
        for child in element["nested"]:
            flatten_element(child, element["Id"])

    flatten_element(make_element("Canvas", "root", *children, **(root or {})), None)
    output = {"RootFolder": "Code/UI", "Namespace": "Game.UI"}
    head = {"SchemaVersion": 3, "DocumentId": f"sui_{name}", "Name": name}
    return head | {"Elements": elements, "Variables": list(variables), "Output": output} | keys


def serialize_content(document_content):
    return json.dumps({"Document": document_content, "__references": [], "__version": 0}, indent=2, ensure_ascii=False)


def make_document(name, *children, **keys):
    return serialize_content(make_content(name, *children, **keys))
