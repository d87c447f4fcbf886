"""In Chromium, with the engine's own rules, text and inputs are where the designer's canvas draws them."""

import pytest

from tests.support.sui.documents import make_document, make_element
from tests.support.sui.pages import measure_page

# The page has these too. Stated here, they do not depend on the code under test.
ENGINE_RULES = """
label { flex-direction: row !important; }
.textentry { padding: 10px; }
.dropdown.dropdown.dropdown { position: relative; }
"""
BOX = {"Width": 200, "Height": 100}
ALIGNMENTS = {"Top": 0, "Center": 40, "Bottom": 80}
TEXTS = {
    f"{kind}-{alignment.lower()}": make_element(
        "Text", f"{kind}-{alignment}", Text="Hi", LineHeight=20, VerticalAlign=alignment, **BOX, **keys
    )
    for alignment in ALIGNMENTS
    for kind, keys in {
        "plain": {},
        "backed": {"BackgroundColor": "#123"},
        "flex": {"AlignItems": "Center", "JustifyContent": "FlexEnd", "FlexDirection": "Column"},
    }.items()
}


@pytest.fixture(scope="module")
def offsets(tmp_path_factory):
    """By element id: its position on the screen, and that of its text inside it."""
    inputs = [make_element("DropDown", f"menu{index}", X=300, Y=200, **BOX) for index in range(2)]
    text = make_document("hud", *TEXTS.values(), *inputs, make_element("TextEntry", "entry", PreviewValue="a", **BOX))
    script = f"document.head.appendChild(document.createElement('style')).textContent = `{ENGINE_RULES}`;"
    script += """
    screen.style.transform = 'none';
    const offset = (inner, outer) => ['x', 'y'].map(
      axis => inner.getBoundingClientRect()[axis] - outer.getBoundingClientRect()[axis]);
    return Object.fromEntries([...screen.querySelector('.sui-root').children].map(box =>
      [box.classList[1].slice(4), [offset(box, screen), offset(box.querySelector('span'), box)]]));"""
    return measure_page(tmp_path_factory.mktemp("styles"), [text], script)


@pytest.mark.parametrize("element_id", TEXTS)
def test_vertical_align_positions_the_text(offsets, element_id):
    assert offsets[element_id][1] == [0, ALIGNMENTS[TEXTS[element_id]["Props"]["VerticalAlign"]]]


def test_drop_downs_under_the_root_stay_absolute(offsets):
    assert offsets["menu0"][0] == offsets["menu1"][0] == [300, 200]


def test_an_entrys_text_is_inset_by_8_pixels(offsets):
    assert offsets["entry"][1][0] == 8


def test_a_rendered_label_ignores_justify_content(tmp_path):
    label = make_element("Text", "it", Text="Hi", MinHeight=100, FlexDirection="Column", JustifyContent="FlexEnd")
    assert measure_page(tmp_path, [make_document("hud", label)], "return get('it').firstChild.offsetTop;") == 0
