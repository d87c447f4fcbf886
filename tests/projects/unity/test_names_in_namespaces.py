"""Components of one name in several namespaces, and names that a file system changes or reserves."""

from unicodedata import normalize

import pytest

from tests.support.unity_project import GENERATED, get_codes, get_error_codes, get_file_names, make_component


@pytest.fixture
def kits(project):
    for namespace in ("Red", "Blue"):
        project.add_package(f"Packages/{namespace}", f"com.{namespace}", "Card", namespace=namespace)
        script = f"public Prop<int> {namespace}Level = new(1);"
        project.write_file(f"Packages/{namespace}/UI/Card.sharq", make_component(script=script))
    project.send_refresh()
    return project


@pytest.mark.parametrize(
    "parts",
    [
        {"body": "<Card/>"},
        {"body": "<card/>"},
        {"body": "<Card/>", "script": "$using Red;\n$using Blue;"},
        {"script": "$extends Card;"},
    ],
)
def test_an_ambiguous_name_is_an_error(kits, parts):
    (error,) = kits.save_component("Page", **parts)["diagnostics"]
    assert error["code"] == "SHQ1207" and "Blue.Card or Red.Card" in error["message"]


@pytest.mark.parametrize("parts", [{"body": '<Red.Card {}="2"/>'}, {"body": '<Card {}="2"/>', "script": "$using Red;"}])
def test_a_qualified_name_or_a_using_selects_one_component(kits, parts):
    assert get_codes(kits.save_component("Page", **parts | {"body": parts["body"].format("red-level")})) == []
    assert get_codes(kits.save_component("Page", **parts | {"body": parts["body"].format("blue-level")})) == ["SHQ1211"]


def test_users_follow_when_a_name_becomes_ambiguous_or_unique(kits):
    kits.save_component("Page", body="<Card/>")
    (kits / "Packages/Blue/UI/Card.sharq").unlink()
    assert "Page.g.cs" in get_file_names(kits.send_refresh()["written"])
    kits.write_file("Packages/Blue/UI/Card.sharq", make_component())
    assert get_codes(kits.send_refresh()) == ["SHQ1207"]
    assert kits.save_component("Card")["ok"]
    kits.assert_equals_clean_build()


def test_a_component_may_wrap_or_extend_one_of_the_same_name(kits):
    assert get_codes(kits.save_component("Card", body="<Red.Card/>", script="$extends Blue.Card;")) == []
    assert get_codes(kits.save_component("Page", body='<Card blue-level="2"/>')) == []


def test_one_class_in_two_packages_is_an_error(project):
    project.add_package(namespace="Kit")
    project.add_package("Assets/Other", namespace="Kit")
    assert get_error_codes(project.run_build()) == ["UIB1012", "UIB1012"]
    assert project.list_classes() == []


@pytest.mark.wine
def test_a_decomposed_file_name_gives_the_class_that_a_tag_names(project):
    project.add_component(normalize("NFD", "Café"), script="public Prop<int> Level = new(1);")
    project.add_component("Page", body='<Café level="2"/>')
    assert get_codes(project.send_refresh()) == []
    assert "class Café " in project.read_text(f"{GENERATED}/Café.g.cs")
    assert ".Level.Value = 2" in project.read_text(f"{GENERATED}/Page.g.cs")
    project.delete_cache()
    result = project.run_build()
    assert (result.written, result.deleted) == ([], [])


def test_a_decomposed_directory_name_in_the_config_names_the_composed_directory(project):
    project.write_config(GeneratedDirectory=normalize("NFD", "Assets/Généré"))
    assert "Assets/Généré/Hud.g.cs" in project.save_component("Hud")["written"]
