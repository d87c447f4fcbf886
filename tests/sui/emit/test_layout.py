"""In Chromium, with the emitted markup and sheet and the engine's defaults, every element has its canvas rectangle."""

import json
import re

import pytest

from bridge.sui.names import to_css_name
from bridge.sui.render.page import ENGINE_DEFAULTS
from tests.support.sui import chromium, razor
from tests.support.sui.canvas import Canvas
from tests.support.sui.compiling import CORPUS, PROJECTS, compile_all, get_output_text
from tests.support.sui.documents import make_document, make_element

SCREENS = {"16:9": 1920, "21:9": 2520, "4:3": 1440, "2560x1080": 2560}
HEIGHT = 1080
EDGE_CASES = make_document(
    "edge_cases",
    make_element(
        "Panel",
        "narrow",
        make_element("Panel", "centered", Anchor="TopCenter", Width=240, Height=9, PivotX=0),
        Width=300,
        Height=50,
    ),
    make_element("Panel", "middle", Anchor="MiddleCenter", Width=400, Height=200),
    make_element(
        "Panel",
        "small",
        make_element("Panel", "inset", Anchor="Stretch", X=10, Y=10, Width=10, Height=10),
        Width=200,
        Height=100,
    ),
    make_element("Text", "backed", X=40, Y=40, Width=100, Height=30, Text="hi", BackgroundColor="#00000080"),
    make_element("Panel", "cramped", Anchor="Stretch", X=5, Y=5, Width=1920, Height=1080),
)
MEASURE = """
const make = (tag, parent) => {
  const made = parent.appendChild(document.createElement(tag.name));
  made.className = tag.classes;
  made.textContent = tag.text;
  for (const child of tag.children) make(child, made);
  if (tag.sheet) made.appendChild(document.createElement('style')).textContent = tag.sheet;
  return made;
};
const measure = (made, origin) => {
  const box = made.getBoundingClientRect();
  const children = [...made.children].filter(child => child.localName != 'style').map(child => measure(child, origin));
  const spans = [[box.x - origin.x, box.width], [box.y - origin.y, box.height]];
  return {classes: [...made.classList], spans, children};
};
return VIEWS.map(view => {
  const screen = document.body.appendChild(document.createElement('div'));
  screen.className = 'screen';
  const made = make(view, screen);
  const boxes = WIDTHS.map(width => {
    screen.style.cssText = `width: ${width}px; height: ${HEIGHT}px`;
    return measure(made.firstElementChild, screen.getBoundingClientRect());
  });
  screen.remove();
  return boxes;
});
"""


def to_page_tree(compiled, project):
    """Return the view's tags, with embedded views expanded and each sheet attached to its view."""

    def convert_tag(tag):
        name = re.sub(r"^SuiView\d+_", "", tag.name).replace("Sandbox.UI.Label", "label")
        child = next((each for each in project if "@key" in tag.attributes and each.interface.view_name == name), None)
        inner = (
            to_page_tree(child, project) if child else {"name": name, "children": list(map(convert_tag, tag.children))}
        )
        return inner | {"classes": " ".join(tag.classes), "text": "text" if name == "label" else ""}

    root = convert_tag(razor.parse_markup(get_output_text(compiled, ".razor")))
    return root | {
        "name": compiled.interface.view_name,
        "sheet": get_output_text(compiled, ".scss").split("\n@import")[0],
    }


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    """By project and document id, the root's box on each screen. One run of the browser serves every test."""
    projects = {name: compile_all(texts) for name, texts in (PROJECTS | {"edge_cases": [EDGE_CASES]}).items()}
    views = {(name, each.interface.id): to_page_tree(each, group) for name, group in projects.items() for each in group}
    inputs = {"VIEWS": list(views.values()), "WIDTHS": list(SCREENS.values()), "HEIGHT": HEIGHT}
    script = "".join(f"const {name} = {json.dumps(value)};" for name, value in inputs.items()) + MEASURE
    page = f"<!DOCTYPE html><style>{ENGINE_DEFAULTS} style {{ display: none; }}</style><body>"
    boxes = chromium.evaluate_script(tmp_path_factory.mktemp("layout"), page, script)
    return {key: dict(zip(SCREENS, each, strict=True)) for key, each in zip(views, boxes, strict=True)}


def index_boxes_by_id(content, root_box):
    elements, boxes = {each["Id"]: each for each in content["Elements"]}, {}

    def visit_element(element_id, box):
        boxes[element_id] = box
        for child_id in elements[element_id].get("Children", ()):
            (child_box,) = [each for each in box["children"] if f"sui-{to_css_name(child_id)}" in each["classes"]]
            visit_element(child_id, child_box)

    visit_element("root", root_box)
    return boxes


def find_layout_errors(content, root_box, rectangle, contents):
    """Return the elements, including embedded ones, that differ from their rectangle by over 1 px."""
    boxes = index_boxes_by_id(content, root_box)
    canvas = Canvas(content, lambda element_id, axis: boxes[element_id]["spans"][axis][1])
    canvas.compute_layout(canvas.elements["root"], rectangle)
    errors = []
    for element_id, expected in canvas.rectangles.items():
        box = boxes[element_id]
        if to_rectangle(box["spans"]) != pytest.approx(to_rectangle(expected), abs=1):
            errors.append((content["Name"], element_id, box["spans"], expected))
        if reference := canvas.elements[element_id].get("SuiReference"):
            errors += find_layout_errors(contents[reference["SourceGuid"]], box["children"][0], expected, contents)
    return errors


def to_rectangle(spans):
    (left, width), (top, height) = spans
    return left, top, width, height


@pytest.mark.parametrize("screen", ["16:9", "21:9", "4:3"])
@pytest.mark.parametrize("project", PROJECTS)
def test_every_element_has_its_canvas_rectangle(measured, project, screen):
    contents = {(content := json.loads(text)["Document"])["DocumentId"]: content for text in PROJECTS[project]}
    rectangle = [(0, SCREENS[screen]), (0, HEIGHT)]
    for document_id, content in contents.items():
        assert find_layout_errors(content, measured[project, document_id][screen], rectangle, contents) == []


def test_the_designers_samples_are_among_them():
    if not CORPUS.exists():
        pytest.skip("the designer's sample documents are not here")
    assert sum(name.startswith("corpus-") for name in PROJECTS) >= 8


@pytest.mark.parametrize(
    ("element_id", "screen", "rectangle"),
    [
        ("centered", "16:9", (30, 0, 240, 9)),
        ("middle", "2560x1080", (1080, 440, 400, 200)),
        ("inset", "16:9", (10, 10, 180, 80)),
        ("backed", "16:9", (40, 40, 100, 30)),
        ("cramped", "4:3", (0, 0, 1440, 1080)),
    ],
)
def test_edge_case_rectangles(measured, element_id, screen, rectangle):
    boxes = index_boxes_by_id(json.loads(EDGE_CASES)["Document"], measured["edge_cases", "sui_edge_cases"][screen])
    assert to_rectangle(boxes[element_id]["spans"]) == rectangle
    assert all(to_rectangle(label["spans"])[:2] == (40, 40) for label in boxes["backed"]["children"])
