"""A short, seeded run of the fuzzer, and what longer runs have found."""

from random import Random

import pytest

from tests.fuzz.sui import check_documents, make_case
from tests.support.sui.compiling import compile_all, compile_one, get_codes
from tests.support.sui.documents import make_binding, make_document, make_element, make_reference, make_variable


def test_mutated_documents_give_located_errors_or_valid_files():
    random = Random(0)
    cases = [make_case(random) for _ in range(200)]
    valid = sum(check_documents(texts, preview) == len(texts) for texts, preview in cases)
    assert 0 < valid < len(cases)


def test_braces_in_the_name_of_a_sliders_variable():
    slider = make_element("Slider", "it", Bindings=[make_binding("Value", "V", Mode="TwoWay", UpdateTrigger="Manual")])
    assert get_codes(compile_one(slider, variables=[make_variable("{x}", "float", Id="V")])) == ["SUI3001"]


@pytest.mark.parametrize(
    "keys",
    [
        {"variables": [make_variable("", "float", Id="Max", IsPublic=True)]},
        {"variables": [make_variable("Max", "a b", IsPublic=True)]},
        {"Output": {"Namespace": "My Game"}},
    ],
)
def test_a_childs_bad_names_stay_out_of_its_parent(keys):
    _, parent = compile_all(
        [make_document("bar", **keys), make_document("hud", make_reference("it", "bar", {"Max": 1}))]
    )
    assert get_codes(parent) == ["SUI4011"]
