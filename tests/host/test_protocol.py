"""The version handshake, the player build check, hot-reload updates, internal errors and concurrency."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import bridge
from tests.support.unity_project import BROKEN, GENERATED, get_codes


def test_a_version_mismatch_builds_nothing_and_warns_once(project):
    project.add_component("Hud")
    assert project.send_request("hello", version=bridge.__version__)["version"] == bridge.__version__
    first, second = project.send_refresh(version="99.0"), project.send_request("future_op", version="99.0")
    assert "Restart the editor" in first["fail"] and first["fail"] == second["fail"]
    assert (len(first["log"]), len(second["log"])) == (1, 0)
    assert project.read_outputs() == {}
    assert project.send_refresh(version="")["written"]


def test_a_player_build_fails_on_stale_or_invalid_output(project):
    project.save_component("Hud")
    assert project.send_request("check")["fail"] is None
    project.add_component("Hud", text="New")
    assert "stale" in project.send_request("check")["fail"]
    assert project.send_request("check")["fail"] is None
    project.add_component("Hud", BROKEN)
    assert "Hud.sharq(" in project.send_request("check")["fail"]


@pytest.mark.parametrize(
    ("playing", "edit", "expected_keys"),
    [
        (True, {"text": "New"}, {"plan", "storePlanDuringPlay", "warnOnPlanError"}),
        (False, {"text": "New"}, {"plan", "discardStoredPlan"}),
        (True, {"script": "int Zero => 0;"}, {"discardStoredPlan"}),
        (True, {"style": ".a { opacity: 0; }"}, {"sheets"}),
    ],
)
def test_the_reply_specifies_which_plans_are_stored_and_when_to_warn(project, playing, edit, expected_keys):
    project.add_component("Hud")
    project.send_refresh(watch=True)
    [update] = project.save_component("Hud", playing=playing, **edit)["live"]["updates"]
    assert update.pop("className") == "Hud"
    assert {key for key, value in update.items() if value} == expected_keys


def test_an_internal_error_affects_one_file_and_is_retried(project, monkeypatch):
    def open_or_raise(path, *arguments, **options):
        if str(path).endswith("Hud.sharq"):
            raise RuntimeError("unexpected")
        return open_file(path, *arguments, **options)

    open_file = os.open
    project.add_component("Hud")
    project.add_component("Bar")
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", open_or_raise)
        reply = project.send_refresh()
    assert get_codes(reply) == ["UIB1902"] and f"{GENERATED}/Bar.g.cs" in reply["written"]
    assert project.send_refresh()["ok"]
    project.assert_equals_clean_build()


def test_concurrent_requests_are_serialized(project):
    for index in range(10):
        project.add_component(f"C{index}")
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: project.send_refresh(), range(4)))
    assert sorted(bool(reply["written"]) for reply in replies) == [False, False, False, True]
