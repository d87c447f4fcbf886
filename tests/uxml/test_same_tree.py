"""UXML is converted, compiled and mounted, then compared with the tree that Unity would clone from it."""

import re
from pathlib import Path

import pytest

from bridge.sharq.compiler import compile_component
from bridge.sharq.component import Component
from bridge.sharq.data import uitk
from bridge.sharq.results import INLINE_SHEET, Options
from bridge.uxml.compilation import InMemoryLibrary, check_components
from tests.support.unity.scenarios import Scenario, run_scenarios
from tests.uxml import cloning
from tests.uxml.support import convert_files, make_uxml

SAMPLES = Path(__file__).with_name("samples")
CUSTOM_ELEMENT_CODE = """
namespace Game.Ui
{
    public class Purse : VisualElement
    {
        public int coins { get => int.Parse(tooltip); set => tooltip = value.ToString(); }
    }
}
"""
OBSOLETE_ATTRIBUTE = "sorting-enabled"  # It converts, but C# warns about it, and the harness fails on warnings.
VALUES = {"string": "a b", "bool": "false", "List<string>": "a b,c", "IEnumerable<string>": "a b,c"}
VALUES |= dict.fromkeys(["int", "uint", "long", "ulong", "float", "double"], "1")


def generate_all_controls_uxml():
    """Return UXML with one element per control and attribute of a simple type."""
    lines = []
    for tag, entry in cloning.ELEMENT_DATA["elements"].items():
        if entry.get("uxmlTag") and uitk.get_control(tag).creatable:
            lines.append(f"<ui:{tag} />")
            for name, attribute in entry["attributes"].items():
                members = cloning.ELEMENT_DATA["enums"].get(attribute["type"], {}).get("members", [None])
                value = members[-1] or VALUES.get(attribute["type"])
                if value and attribute.get("publicSetter", True) and name != OBSOLETE_ATTRIBUTE:
                    values = ("true", "false") if attribute["type"] == "bool" else (value,)
                    lines += [f'<ui:{tag} {name}="{each}" />' for each in values]
    panes = r"\1><ui:Box /><ui:Box /></ui:TwoPaneSplitView>"
    return make_uxml(re.sub(r"(<ui:TwoPaneSplitView.*)/>", panes, "\n".join(lines)))


def load_samples():
    files = {path.relative_to(SAMPLES).as_posix(): path.read_bytes() for path in SAMPLES.rglob("*.u*")}
    return files.pop("Shop.uxml"), files


CASES = {"ui-builder": load_samples(), "every-control": (generate_all_controls_uxml(), {})}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    conversions, scenarios = [], []
    for text, files in CASES.values():
        root = tmp_path_factory.mktemp("project")
        conversions.append(conversion := convert_files(root, text, files))
        components = dict(conversion.components)
        cloned = cloning.generate_instantiation(root / "Assets/UI/Main.uxml", root)
        steps = f'Print(Dump(Mount({cloned}))); Print("===="); Print(Dump(Mount<Demo>()));'
        scenarios.append(
            Scenario(components.pop("Demo", None), steps, components, cloning.CSHARP_SUPPORT + CUSTOM_ELEMENT_CODE)
        )
    return dict(
        zip(CASES, zip(conversions, run_scenarios(scenarios, tmp_path_factory.mktemp("run")), strict=True), strict=True)
    )


def get_inline_styles(components):
    """Return the declarations of each class that was generated for an inline style."""
    declarations_by_class = {}
    for name, text in components.items():
        sheets = compile_component(Component(f"{name}.sharq", text, Options()), InMemoryLibrary(components)).sheets
        rules = text + (sheets[INLINE_SHEET].text if INLINE_SHEET in sheets else "")
        declarations_by_class |= dict(re.findall(r"\.([\w-]+-(?:s|inline-)\d+) \{([^}]*)}", rules))
    return declarations_by_class


def normalize_dump(dump, components):
    """Rewrite `dump` in Unity's terms: a component is a TemplateContainer, and a generated class is an inline style."""
    dump = re.sub(rf"(?m)^( *)(?:{'|'.join(components)})\b", r"\1TemplateContainer", dump).replace(
        " .sus-component", ""
    )
    for name, declarations in get_inline_styles(components).items():
        # The mounted components are in a namespace, which their generated classes include.
        name = name.replace("sharq-", r"sharq-\w+-", 1)
        dump = re.sub(rf"\.{name}\b", "." + cloning.get_style_class(declarations), dump)
    return re.sub(r"(?: \.[\w-]+)+", lambda classes: " " + " ".join(sorted(classes[0].split())), dump)


@pytest.mark.parametrize(("case", "min_element_count"), [("ui-builder", 35), ("every-control", 400)])
def test_the_component_mounts_to_the_cloned_tree(results, case, min_element_count):
    conversion, outcome = results[case]
    assert (conversion.exit_code, conversion.messages, outcome.failure) == (0, "", None)
    assert check_components(conversion.components) == []
    cloned, mounted = (part.strip() for part in outcome.output.split("===="))
    assert normalize_dump(mounted, conversion.components).splitlines() == cloned.splitlines()
    assert cloned.count("\n") > min_element_count
