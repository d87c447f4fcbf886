"""Random s&box projects. The documents hold every key of every block, as the UI Designer saves them."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from bridge.schema.fields import Block
from bridge.sui.parse.model import Content, Element, Props, Variable

type Json = dict[str, Any]

_ANCHORS = ("TopLeft", "TopLeft", "TopRight", "MiddleCenter", "BottomCenter", "BottomLeft")
_CONTAINERS = ("Panel", "VerticalBox", "HorizontalBox")
_TYPES = (*_CONTAINERS, "Text", "Text", "Text", "Text", "Button", "Button", "ProgressBar", "Slider", "Toggle")
_BOUND = {
    "Text": ("Text", "string", "OneWay"),
    "ProgressBar": ("Value", "float", "OneWay"),
    "Slider": ("Value", "float", "TwoWay"),
    "Toggle": ("Checked", "bool", "TwoWay"),
}


def write_project(directory: Path, count: int, seed: int = 0) -> list[Path]:
    """Writes a game project of `count` documents, and returns their paths."""
    (directory / "Assets/ui").mkdir(parents=True, exist_ok=True)
    settings = {"Title": "Benchmark", "Type": "game", "Org": "local", "Ident": "benchmark", "Schema": 1}
    (directory / "benchmark.sbproj").write_text(json.dumps(settings), "utf-8")
    paths = []
    for name, text in generate_documents(count, seed):
        paths.append(directory / f"Assets/ui/{name}.sui")
        paths[-1].write_text(text, "utf-8")
    return paths


def generate_documents(count: int, seed: int = 0) -> Iterator[tuple[str, str]]:
    """Each document's name and text. About one in five embeds an earlier one."""
    random = Random(seed)
    for number in range(count):
        child = f"sui_screen_{random.randrange(number)}" if number and random.random() < 0.2 else None
        saved = {"Document": _make_document(random, f"screen_{number}", child), "__references": [], "__version": 0}
        yield f"screen_{number}", json.dumps(saved, indent=2)


def _serialize_block(block: Block) -> Json:
    values = {key: getattr(block, name) for key, name, _, _ in block.fields}
    return dict.fromkeys(block.ignored_keys.split()) | {
        key: _serialize_block(value) if isinstance(value, Block) else {} if hasattr(value, "items") else value
        for key, value in values.items()
    }


def _make_document(random: Random, name: str, child: str | None) -> Json:
    elements = [_make_element("root", "Canvas", None)]
    variables: list[Json] = []
    for number in range(random.randint(8, 28)):
        parent = random.choice([each for each in elements if each["Type"] in ("Canvas", *_CONTAINERS)])
        element = _make_element(f"el_{number}_{random.getrandbits(24):x}", random.choice(_TYPES), parent)
        _randomize_element(random, element)
        if element["Type"] in _BOUND and random.random() < 0.6:
            target, type_name, mode = _BOUND[element["Type"]]
            variables.append(
                _serialize_block(Variable()) | {"Id": f"v{number}", "Name": f"Value{number}", "Type": type_name}
            )
            source = {"VariableId": f"v{number}"}
            element["Bindings"] = [{"Id": f"b{number}", "Property": target, "Mode": mode, "Source": source}]
        elements.append(element)
    if child:
        elements.append(
            _make_element("embedded", "SuiReference", elements[0]) | {"SuiReference": {"SourceGuid": child}}
        )
    output = {"Configured": True, "RootFolder": "Code/UI", "Namespace": "Game.UI", "ClassName": name}
    head = {"DocumentId": f"sui_{name}", "Name": name, "Output": output}
    return _serialize_block(Content()) | head | {"Elements": elements, "Variables": variables}


def _make_element(element_id: str, element_type: str, parent: Json | None) -> Json:
    if parent:
        parent["Children"].append(element_id)
    links: Json = {"ParentId": parent and parent["Id"], "Children": [], "SuiReference": None}
    return (
        _serialize_block(Element())
        | {"Id": element_id, "Name": element_id, "Type": element_type, "Props": _serialize_block(Props())}
        | links
    )


def _randomize_element(random: Random, element: Json) -> None:
    def choose_color() -> str:
        return f"#{random.getrandbits(24):06x}"

    element["Layout"] |= {key: random.randrange(16, 400) for key in ("X", "Y", "Width", "Height")}
    element["Layout"] |= {"Anchor": random.choice(_ANCHORS), "Mode": "Flex" if "Box" in element["Type"] else "Absolute"}
    if element["Type"] == "Text":
        element["Props"] |= {"Text": f"Label {random.randrange(1000)}", "FontSize": 18, "Color": choose_color()}
    else:
        element["Style"] |= {"BackgroundColor": choose_color(), "BorderRadius": random.choice((0, 4, 8))}
    if element["Type"] == "Button":
        element["Props"] |= {"ButtonText": "Go", "HoverStyle": {"BackgroundColor": choose_color(), "Scale": 1.05}}
        element["Style"]["PointerEvents"] = "All"
        element["Events"] = {"OnClick": {"Mode": "Code", "Handler": f"On_{element['Id']}"}}
