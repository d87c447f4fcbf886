"""The schemas, under VS Code's own validator."""

import json

import pytest

from bridge.lsp.schemas import generate_schema_files
from bridge.projects.unity.settings import CONFIG_KEYS, DESCRIPTOR_KEYS
from tests.lsp.node import REPO, run_script

SCHEMAS = REPO / "schemas"
VALUES = [True, 3, [], ["Ui"], ["static System.Math", "Ü = Spiel.Menü"], ["a b"], [1], "Ui", "Игра.Ui", "9a", "a\nb"]
VALUES += ["resources", "a/b c", {}]


def validate_samples(samples):
    """`samples` are pairs of a schema's name and a text."""
    return run_script("validate.cjs", [[str(SCHEMAS / f"{name}.schema.json"), text] for name, text in samples])


def test_the_committed_schemas_are_current():
    committed = {path.name: path.read_text("utf-8") for path in SCHEMAS.iterdir()}
    assert committed == generate_schema_files(), "Run: python -m bridge.lsp.schemas schemas"


def test_settings_schemas_accept_what_the_reader_accepts():
    required_keys = {"sources": ["Ui"], "generated": "Generated"}
    cases = [
        (name, key, value)
        for name, keys in (("sus.config", CONFIG_KEYS), ("sharq.gen", DESCRIPTOR_KEYS))
        for key in keys
        for value in VALUES
    ]
    results = validate_samples((name, json.dumps(required_keys | {key.name: value})) for name, key, value in cases)
    schema_accepts = {
        (key.name, repr(value)): not errors for (_, key, value), errors in zip(cases, results, strict=True)
    }
    reader_accepts = {
        (key.name, repr(value)): key.read_value(value) is not None and (bool(value) or not key.required)
        for _, key, value in cases
    }
    assert schema_accepts == reader_accepts


def test_required_and_optional_keys():
    unset = '{"SharqDirectory": "", "StrictVForKey": null, "Unknown": 1}'
    accepted, rejected = validate_samples([("sus.config", unset), ("sharq.gen", '{"sources": ["Ui"]}')])
    assert accepted == []
    assert "generated" in rejected[0]


@pytest.mark.parametrize("directory", [REPO / "examples", REPO.parent / "shared/corpus"], ids=["examples", "corpus"])
def test_real_files_validate(directory):
    if not directory.exists():
        pytest.skip("There is no corpus beside the repository.")
    kinds = {"*.sui": "sui", "sus.config.json": "sus.config", "sharq.gen.json": "sharq.gen"}
    files = {path: name for pattern, name in kinds.items() for path in directory.rglob(pattern)}
    results = validate_samples((name, path.read_text("utf-8-sig")) for path, name in files.items())
    assert files
    assert {path.name: errors for path, errors in zip(files, results, strict=True) if errors} == {}


def test_an_invalid_value_in_a_document_is_reported():
    document = json.loads(next((REPO / "examples").rglob("*.sui")).read_bytes())
    document["Document"]["Elements"][0]["Type"] = "Pannel"
    [[error]] = validate_samples([("sui", json.dumps(document))])
    assert '"Panel"' in error
