"""Generated files under Git, and under systems that make files read-only."""

import os
import stat
import subprocess

import pytest

from bridge.cli import main
from tests.support.toolchain.conda import require_program
from tests.support.unity_project import COPIES, GENERATED, get_codes, get_file_names, make_component, wait_until

CODE = f"{GENERATED}/Hud.g.cs"


def run_git(project, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "core.quotepath=false"]
    return subprocess.check_output([require_program("git"), *identity, *arguments], cwd=project.root, encoding="utf-8")


def list_untracked(project):
    run_git(project, "init", "-q")
    return run_git(project, "ls-files", "--others", "--exclude-standard", "Assets").splitlines()


@pytest.mark.parametrize("settings", [{}, {"ResourcesDirectory": "Assets/Resources/SusRuntime"}])
def test_git_ignores_our_files_and_no_others(project, settings):
    own = [
        project.write_config(**settings),
        project.add_component("Меню", inline="opacity: 0;"),
        project.add_component("Hud"),
    ]
    imports = project.send_refresh()["imports"] + project.save_component("Hud", scoped=True)["imports"]
    for path in imports:
        if (project / path).exists():
            project.write_file(f"{path}.meta", "guid: 1")
    foreign = ["Input.g.cs", "Input.g.cs.meta", "Hud.g.uss", "Deep/Hud.g.cs", "Mine.sections.json"]
    own += [project.write_file(f"{GENERATED}/{name}", "// mine") for name in foreign]
    assert sorted(list_untracked(project)) == sorted(own)
    project.send_changed(project.write_config(CommitGenerated=True, **settings))
    assert sorted(list_untracked(project)) == sorted(project.read_files())
    assert ".gitignore" not in get_file_names(project.read_files())


def test_the_user_s_ignore_rules_stay(project):
    own = project.write_file(f"{COPIES}/.gitignore", "mine\n")
    project.save_component("Hud")
    shared = project.write_file(f"{GENERATED}/.gitignore", project.read_text(f"{GENERATED}/.gitignore") + "*.orig\n")
    project.save_component("Bar")
    assert {"/Bar.g.cs", "*.orig"} <= set(project.read_text(shared).split())
    project.send_changed(project.write_config(CommitGenerated=True))
    assert (project.read_text(own), project.read_text(shared)) == ("mine\n", "*.orig\n")


def test_install_makes_generated_classes_committable_without_editing_the_config(project):
    config = project.write_file("Assets/sus.config.json", '{ "StrictVForKey": false } // mine')
    project.save_component("Hud")
    assert CODE not in list_untracked(project)
    assert main(["install", str(project.root)]) == 0
    assert CODE in list_untracked(project)
    assert project.run_build().written == [] and project.read_text(config) == '{ "StrictVForKey": false } // mine'


def test_a_package_added_by_git_url_makes_generated_classes_committable(project):
    project.write_file(
        "Packages/manifest.json", {"dependencies": {"com.uibridge.sharq": "https://example.invalid/x.git"}}
    )
    project.save_component("Hud")
    assert CODE in list_untracked(project)


def test_install_warns_if_generated_classes_are_explicitly_ignored(project, capsys):
    project.write_config(CommitGenerated=False)
    assert main(["install", str(project.root)]) == 0
    assert "sus.config.json(2,3): warning UIB3004" in capsys.readouterr().err


@pytest.mark.parametrize("directory", ["Assets/SusUI", "Packages/kit/UI"])
@pytest.mark.parametrize(
    "other_edit",
    [("opacity: 1", "opacity: 0;\n  color: red"), ("width: 1px", "width: 2px"), ("=> 2", "=> 3")],
    ids=["style", "scoped style", "script"],
)
def test_sources_that_merge_cleanly_cause_no_conflict(project, directory, other_edit):
    def commit_source(text, message):
        project.write_file(f"{directory}/Hud.sharq", text)
        assert project.run_build().ok
        run_git(project, "add", "Assets", "Packages")
        run_git(project, "commit", "-qm", message)

    base = (
        make_component(script="int One() => 1;\n\nint Two() => 2;") + "\n<style scoped>\n.a { width: 1px; }\n</style>\n"
    )
    project.write_config(CommitGenerated=True)
    project.add_package()
    run_git(project, "init", "-qb", "main")
    commit_source(base, "Base")
    run_git(project, "switch", "-qc", "other")
    commit_source(base.replace(*other_edit), "Other")
    run_git(project, "switch", "-q", "main")
    commit_source(base.replace("  </Box>", "    <Button/>\n  </Box>"), "Template")
    run_git(project, "merge", "-q", "--no-edit", "other")
    assert project.run_check() == 0


def make_read_only(project):
    for path in project.read_outputs():
        os.chmod(project / path, stat.S_IREAD)


@pytest.mark.wine
def test_read_only_output_is_neither_replaced_nor_deleted(project):
    project.write_config(CommitGenerated=True)
    project.save_component("Hud")
    bar = project.add_component("Bar", style="")
    project.send_refresh()
    make_read_only(project)
    before = project.read_outputs()
    (project / bar).unlink()
    project.add_component("Hud", text="New", scoped=True)
    errors = [(each.code, each.path) for each in project.run_build().diagnostics]
    expected = [f"{GENERATED}/Bar.g.cs", CODE, f"{COPIES}/Hud.g.uss", f"{GENERATED}/Hud.g.uss"]
    assert sorted(errors) == [("UIB1011", path) for path in sorted(expected)]
    assert project.read_outputs() == before


@pytest.mark.wine
def test_an_editor_is_asked_to_check_files_out(project):
    project.write_config(CommitGenerated=True)
    project.save_component("Hud")
    make_read_only(project)
    reply = project.send_changed(project.add_component("Hud", text="New"), canCheckOut=True)
    assert (reply["ok"], reply["checkOut"], reply["diagnostics"]) == (False, [CODE], [])
    assert get_codes(project.send_request("retry", canCheckOut=True)) == ["UIB1011"]
    os.chmod(project / CODE, stat.S_IREAD | stat.S_IWRITE)
    assert project.send_request("retry", canCheckOut=True)["imports"] == [CODE]


@pytest.mark.wine
def test_the_watcher_applies_a_save_once_the_file_is_checked_out(project):
    project.add_component("Hud")
    project.send_refresh(watch=True)
    os.chmod(project / CODE, stat.S_IREAD)
    project.add_component("Hud", text="New")
    wait_until(lambda: "UIB1011" in get_codes(project.send_request("poll")))
    os.chmod(project / CODE, stat.S_IREAD | stat.S_IWRITE)
    wait_until(lambda: CODE in project.send_request("poll")["imports"])
    assert "New" in project.read_text(CODE)
