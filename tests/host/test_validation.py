"""Every malformed request gives UIB1901, for each op and each field."""

import json
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

import bridge
from bridge.host import handle
from tests.support.unity_project import Workspace, get_codes

LEAF_ENTRY = {
    "id": 1,
    "type": "Hud",
    "name": "",
    "rowKey": "",
    "containerName": "",
    "fingerprint": "",
    "propTypes": {"Ammo": "System.Int32"},
    "props": {},
    "view": {},
    "children": [],
}
STATE = {"data": {"roots": [LEAF_ENTRY | {"id": 0, "children": [deepcopy(LEAF_ENTRY)]}]}}
UPDATE = {
    "className": "Hud",
    "sheets": [{"suffix": ".g.uss", "path": "Assets/Hud.uss"}],
    "removedSheets": ["_scoped.g.uss"],
    "plan": "",
    "discardStoredPlan": False,
    "storePlanDuringPlay": False,
    "warnOnPlanError": False,
}
PROJECT_FIELDS = {"project": "Game", "playing": False}
BUILD_FIELDS = PROJECT_FIELDS | {"canCheckOut": False}
PACKAGE = {"name": "kit", "resolvedPath": "Kit", "source": "Git"}
# A valid value for every field of every op.
FIELDS_BY_OP = {
    "hello": {"project": "Game"},
    "close": {},
    "refresh": BUILD_FIELDS | {"watch": False, "packages": [PACKAGE], "reloaded": True, "paths": ["Assets"]},
    "changed": BUILD_FIELDS | {"paths": ["Assets"]},
    "poll": BUILD_FIELDS,
    "retry": PROJECT_FIELDS,
    "regenerate": BUILD_FIELDS | {"package": ""},
    "check": BUILD_FIELDS,
    "packages": PROJECT_FIELDS,
    "install.settings": PROJECT_FIELDS,
    "install.config": PROJECT_FIELDS,
    "install.new_component": PROJECT_FIELDS | {"paths": ["Assets"]},
    "live.sample": PROJECT_FIELDS,
    "live.save": PROJECT_FIELDS | STATE,
    "live.restore": PROJECT_FIELDS | STATE,
    "live.remote": PROJECT_FIELDS | {"data": {"updates": [UPDATE], "url": ""}},
    "live.relay_status": PROJECT_FIELDS,
    "sbox.build": PROJECT_FIELDS | {"cause": "hotload", "paths": ["hud.sui"]},
}
OPTIONAL_FIELDS = {"version", "playing", "canCheckOut", "watch", "packages", "reloaded", "package", "Ammo", *UPDATE} - {
    "className"
}
OPTIONAL_FIELDS_BY_OP = {"hello": {"project"}, "install.new_component": {"paths"}, "sbox.build": {"paths"}}
UNITY_OPS = [op for op in FIELDS_BY_OP if op.startswith(("packages", "install.", "live."))]
JSON_VALUES = ["text", 7, 1.5, True, [], {}]


@pytest.fixture(autouse=True)
def projects(project, tmp_path, monkeypatch):
    """`Game` is a Unity project and `Sbox` is an s&box project, relative to the working directory."""
    Workspace(tmp_path / "Game").write_file("Assets/Hud.uss", ".a {}")
    Workspace(tmp_path / "Sbox").write_file("game.sbproj", {})
    monkeypatch.chdir(tmp_path)


def create_request(op):
    request = {"op": op, "version": bridge.__version__} | deepcopy(FIELDS_BY_OP[op])
    return request | {"project": "Sbox"} if op == "sbox.build" else request


def send_request(request):
    return json.loads(handle(json.dumps(request)))


def list_key_paths(value, prefix=()):
    """Yield the keys and indices that lead to each nested value."""
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield (*prefix, key)
        yield from list_key_paths(item, (*prefix, key))


def assert_rejected(request, expected_text):
    reply = send_request(request)
    assert (reply["ok"], get_codes(reply)) == (False, ["UIB1901"]), request
    assert expected_text in reply["diagnostics"][0]["message"], request


@pytest.mark.parametrize("op", FIELDS_BY_OP)
def test_a_complete_request_is_accepted_and_unknown_fields_are_ignored(op):
    reply = send_request(create_request(op) | {"unknown": [1]})
    assert (reply["ok"], reply["diagnostics"]) == (True, [])


@pytest.mark.parametrize("op", FIELDS_BY_OP)
def test_a_value_of_another_type_is_rejected_in_each_field(op):
    for *parent_keys, key in list_key_paths(create_request(op)):
        request = create_request(op)
        parent = reduce(getitem, parent_keys, request)
        valid_type = type(parent[key])
        is_item = isinstance(key, int) or key == "Ammo"
        for value in [*JSON_VALUES, None] if is_item else JSON_VALUES:
            if type(value) is not valid_type:
                parent[key] = value
                assert_rejected(request, f"'{parent_keys[-1]}[]' must be" if is_item else f"'{key}' must be")


@pytest.mark.parametrize("op", FIELDS_BY_OP)
def test_only_optional_fields_can_be_absent(op):
    for *parent_keys, key in list_key_paths(create_request(op)):
        if isinstance(key, int):
            continue
        request = create_request(op)
        del reduce(getitem, parent_keys, request)[key]
        if key in OPTIONAL_FIELDS | OPTIONAL_FIELDS_BY_OP.get(op, set()):
            assert send_request(request)["ok"], key
        else:
            assert_rejected(request, f"'{key}' is missing")


def test_null_is_the_same_as_an_absent_field():
    assert send_request({"op": "install.new_component", "project": "Game", "paths": None, "playing": None})["ok"]
    assert_rejected({"op": "changed", "project": "Game", "paths": None}, "'paths' is missing")


@pytest.mark.parametrize("text", ["", "[]", "null", "{", "\ud800", "[" * 5000, None], ids=lambda text: ascii(text)[:9])
def test_text_that_is_not_a_json_object_is_rejected(text):
    reply = json.loads(handle(text))
    assert (reply["ok"], reply["written"], reply["deleted"], get_codes(reply)) == (False, [], [], ["UIB1901"])


@pytest.mark.parametrize("op", ["", "dance", "os.system", "live.dance", "install.dance", "sbox.dance"])
def test_an_unknown_op_is_rejected(op):
    assert_rejected({"op": op, "project": "Game"}, f"unknown op '{op}'")


@pytest.mark.parametrize("op", [op for op in FIELDS_BY_OP if op != "close"])
def test_an_invalid_project_path_is_rejected(op):
    assert_rejected(create_request(op) | {"project": "Missing"}, "'Missing' is not a Unity or s&box project")
    assert_rejected(create_request(op) | {"project": "Game\0"}, "'project' must be a path")


@pytest.mark.parametrize("op", UNITY_OPS)
def test_a_unity_op_is_rejected_for_an_sbox_project(op):
    assert_rejected(create_request(op) | {"project": "Sbox"}, "requires a Unity project")


def test_the_sbox_op_is_rejected_for_a_unity_project_or_an_unknown_cause():
    assert_rejected(create_request("sbox.build") | {"project": "Game"}, "requires an s&box project")
    assert_rejected(create_request("sbox.build") | {"cause": "other"}, "'cause' must be one of")


def test_invalid_paths_in_nested_fields_are_rejected():
    assert_rejected(create_request("refresh") | {"packages": [PACKAGE | {"resolvedPath": "\0"}]}, "'resolvedPath'")
    for path, expected_text in [("\0", "'path' must be a path"), ("Assets/Missing.uss", "does not exist")]:
        request = create_request("live.remote")
        request["data"]["updates"][0]["sheets"][0]["path"] = path
        assert_rejected(request, expected_text)


@pytest.mark.parametrize("op", ["refresh", "changed", "install.new_component", "sbox.build"])
def test_paths_that_cannot_name_a_file_are_skipped(op):
    assert send_request(create_request(op) | {"paths": ["", "Assets/SusUI/\0/a.sharq"]})["ok"]
