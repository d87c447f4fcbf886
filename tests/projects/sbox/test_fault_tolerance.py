"""No input makes a build modify unrelated files, and the next build completes an interrupted one."""

import errno
import json
import os
import random
import shutil
import signal
import sys

import pytest

from bridge.projects.discovery import find_project
from bridge.projects.results import BuildRequest
from bridge.projects.sbox import documents
from bridge.projects.session import Session
from tests.support.sbox.projects import (
    build_project,
    create_project,
    get_codes,
    make_text_document,
    read_backups,
    read_files,
    read_generated_files,
    save_document,
    write_file,
)
from tests.support.sui.documents import make_document, make_reference


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "outside").mkdir()
    return tmp_path / "outside"


def build_from_scratch(project, directory):
    shutil.rmtree(directory, ignore_errors=True)
    shutil.copytree(project / "Assets", create_project(directory) / "Assets", dirs_exist_ok=True)
    return build_project(directory)


@pytest.mark.parametrize(
    "directory",
    [
        "../outside",
        "Code\\..\\..\\outside",
        "{outside}",
        "../Game2",
        "../game/Code",
        "Code/link",
        "C:\\Users\\me\\Game\\Code",
        ".git/hooks",
        ".sui-backups",
        "Code/a\0b",
        "Code/what?",
    ],
)
def test_a_document_cannot_write_outside_its_project(project, outside, directory):
    (project / "Code/link").symlink_to(outside)
    save_document(project, "hud", make_text_document("hud", directory=directory.format(outside=outside)))
    before = read_files(project.parent)
    result = build_project(project)
    assert not result.ok
    assert "UIB1902" not in get_codes(result)
    assert read_files(project.parent) == before


@pytest.mark.parametrize("name", ["..", "../../../outside/x", "/outside", "é" * 300])
def test_names_and_ids_cannot_escape_their_directories(project, name):
    for text in ("Hello", "Goodbye"):
        save_document(
            project, "hud", make_text_document("hud", text, class_name="Hud", Name=name, DocumentId=name + "1")
        )
        assert build_project(project).ok
    [backup] = read_backups(project)
    assert backup.count("/") == 2
    assert len(os.listdir(project / "Code/UI/.sui-manifest")) == 1
    assert os.listdir(project.parent) == ["Game"]


def test_ids_that_share_a_manifest_keep_their_entries(project):
    save_document(project, "a", make_text_document("a", DocumentId="x y"))
    save_document(project, "b", make_text_document("b", DocumentId="x_y"))
    build_project(project)
    assert build_project(project).diagnostics == []
    save_document(project, "a", make_text_document("a", DocumentId="x y", class_name="C"))
    assert build_project(project).deleted == ["Code/UI/APanel.razor", "Code/UI/APanel.razor.scss", "Code/UI/A.cs"]


@pytest.mark.parametrize("link", [".sui-backups", "Code/UI/.sui-manifest", "Code/_sui_preview"])
def test_managed_directories_that_link_outside_the_project_are_rejected(project, outside, link):
    (project / "Code/UI").mkdir()
    (project / link).symlink_to(outside)
    found = []
    for text in ("Hello", "Goodbye"):
        save_document(project, "hud", make_text_document("hud", text))
        found += get_codes(build_project(project, preview="preview" in link))
    assert set(found) == {"UIB2008"}
    assert os.listdir(outside) == []


def test_a_linked_output_file_is_a_conflict(project, outside):
    save_document(project, "hud", make_text_document("hud"))
    build_project(project)
    target = (project / "Code/UI/HudPanel.razor").rename(outside / "shared.razor")
    (project / "Code/UI/HudPanel.razor").symlink_to(target)
    save_document(project, "hud", make_text_document("hud", "Goodbye"))
    assert get_codes(build_project(project)) == ["UIB2004"]
    assert "Hello" in target.read_text()


@pytest.mark.parametrize("action", ["build", "build without the document", "clean"])
def test_a_manifest_cannot_delete_unmanaged_files(project, outside, action):
    save_document(project, "menu", make_text_document("menu"))
    source = save_document(project, "hud", make_text_document("hud"))
    build_project(project)
    generated_copy = (project / "Code/UI/Hud.cs").read_bytes().replace(b"class Hud ", b"class Derived ")
    (project / "Code/UI/link").symlink_to(outside)
    user_paths = [
        "../../../outside/a.cs",
        "link/b.cs",
        str(outside / "c.cs"),
        "../Above.cs",
        "Hud.partial.cs",
        "notes.txt",
    ]
    kept = [write_file(project / "Code/UI" / path, generated_copy) for path in [*user_paths, "HudPanel.User.scss"]]
    kept.append(write_file(project / "Code/UI/Player.cs", "class Player { }"))
    paths = [*user_paths, "HudPanel.User.scss", "Player.cs", "Menu.cs", "..\\Above.cs", "", ".", "a\0b", "x" * 5000]
    rows = [{"Path": path, "OwnedByDocumentId": "sui_hud"} for path in paths]
    write_file(project / "Code/UI/.sui-manifest/sui_hud.json", json.dumps({"GeneratedFiles": rows}))
    if action == "build without the document":
        source.unlink()
    if action == "clean":
        Session(find_project(project)).delete_outputs()
    else:
        assert build_project(project).deleted == []
    assert all(path.exists() for path in kept)


@pytest.mark.parametrize("content", [b"", b"\0" * 4096, b"0123456789abcdef{", None])
def test_a_corrupt_cache_causes_only_a_recompile(project, content):
    save_document(project, "hud", make_text_document("hud"))
    build_project(project)
    index = project / ".sbox/uibridge/index"
    write_file(index, index.read_bytes()[:-9] if content is None else content)
    result = build_project(project)
    assert (result.diagnostics, result.written, result.compiled) == ([], [], 1)


def test_deleting_a_document_during_a_build_keeps_its_output(project, monkeypatch):
    source = save_document(project, "hud", make_text_document("hud"))
    build_project(project)
    real_open = os.open

    def delete_source_and_open(path, *arguments, **options):
        if source.exists() and str(path).endswith(".sui"):
            source.unlink()
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(os, "open", delete_source_and_open)
    result = build_project(project, force=True)
    assert not source.exists()
    assert (result.diagnostics, result.deleted) == ([], [])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems reject such names")
def test_unreadable_files_are_reported_and_other_documents_compile(project):
    save_document(project, "hud", make_text_document("hud"))
    save_document(project, "caf\udce9", make_text_document("cafe"))
    write_file(project / "Code/caf\udce9.cs", "")
    (project / "Assets/dangling.sui").symlink_to("nothing")
    (project / "Assets/loop.sui").symlink_to("loop.sui")
    result = build_project(project)
    assert get_codes(result) == ["UIB1001", "UIB1001", "UIB1009"]
    assert "Code/UI/Hud.cs" in result.written


@pytest.mark.parametrize("key", ["directory", "Name", "DocumentId"])
@pytest.mark.parametrize("comment", ["", "// A comment takes another reader.\n"])
def test_an_unpaired_surrogate_causes_no_internal_error(project, key, comment):
    save_document(project, "hud", comment + make_text_document("hud", **{key: "Code/HALF"}).replace("HALF", "\\ud800"))
    assert "UIB1902" not in get_codes(build_project(project))


def test_a_document_that_exceeds_the_size_limit_is_rejected(project):
    os.truncate(save_document(project, "hud", make_text_document("hud")), documents.MAX_DOCUMENT_BYTES + 1)
    assert get_codes(build_project(project)) == ["UIB1002"]


def edit_documents(project, step):
    """Each step edits, renames, moves and deletes."""
    save_document(project, "hud", make_text_document("hud", f"Hello {step}", class_name=f"Hud{step}"))
    save_document(project, "row", make_text_document("row", f"Row {step}", directory=f"Code/Rows{step}"))
    save_document(project, "menu", make_document("menu", make_reference("Top", "hud"), make_reference("Entry", "row")))
    save_document(project, "extra", make_text_document(f"extra{step}"))


def intercept_disk_change(number, action, monkeypatch):
    """Run `action` instead of the file system modification with the index `number`."""
    calls = iter(range(1_000_000))
    for name in ("write", "replace", "unlink", "mkdir", "rmdir"):
        real = getattr(os, name)
        monkeypatch.setattr(os, name, lambda *a, real=real, **k: action() if next(calls) == number else real(*a, **k))


def raise_disk_full():
    raise OSError(errno.ENOSPC, "No space left on device")


def fail_at_change(number, project, monkeypatch):
    was_intercepted = []
    with monkeypatch.context() as patch:
        intercept_disk_change(number, lambda: was_intercepted.append(True) or raise_disk_full(), patch)
        assert "UIB1902" not in get_codes(build_project(project))
    return bool(was_intercepted)


def kill_at_change(number, project, monkeypatch):
    if (child := os.fork()) == 0:
        try:
            intercept_disk_change(number, lambda: os.kill(os.getpid(), signal.SIGKILL), monkeypatch)
            build_project(project)
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("next_step", [1, 2], ids=["same sources", "edited again"])
@pytest.mark.parametrize("interrupt", [kill_at_change, fail_at_change])
def test_an_interruption_at_any_change_leaves_complete_files_and_converges(tmp_path, monkeypatch, interrupt, next_step):
    states = []
    for step in range(3):
        edit_documents(create_project(tmp_path / f"clean{step}"), step)
        build_project(tmp_path / f"clean{step}")
        states.append(read_generated_files(tmp_path / f"clean{step}"))
    project, is_edited_again = tmp_path / "Game", next_step == 2
    for number in range(1000):
        shutil.rmtree(project, ignore_errors=True)
        edit_documents(shutil.copytree(tmp_path / "clean0", project), 1)
        if not interrupt(number, project, monkeypatch):
            break
        for name, data in read_generated_files(project).items():
            assert "/." in name or data in (states[0].get(name), states[1].get(name)), (number, name)
        edit_documents(project, next_step)
        assert build_project(project).ok
        # A temporary file remains only if it is the only file in a directory that is no longer used.
        left = {
            name: data
            for name, data in read_generated_files(project).items()
            if not (is_edited_again and name.endswith(".tmp"))
        }
        assert left == states[next_step], number
        assert set(states[0].values()) - set(states[next_step].values()) - set(read_backups(project).values()) <= {
            data for name, data in states[0].items() if name.endswith(".json")
        }
    assert number > 60


def make_random_document(name, generator, names):
    children = [make_reference(f"Part{other}", other) for other in names if other > name and generator.random() < 0.3]
    options = {
        "class_name": generator.choice([name, name.upper(), f"{name}2", "Shared"]),
        "directory": generator.choice(["Code/UI", "Code/UI/Deep", "Code/Other"]),
        # Without this key the shape depends on earlier builds. The first document is never embedded.
        "shape": generator.choice(["Component", "Wrapper"]) if name == names[0] else "Wrapper",
    }
    text = make_text_document(name, str(generator.randrange(3)), children=children, **options)
    return text[:-5] if generator.random() < 0.1 else text


@pytest.mark.parametrize("seed", range(3))
def test_incremental_output_equals_a_clean_build(project, tmp_path, seed):
    generator, names = random.Random(seed), ["aa", "bb", "cc", "dd"]
    session, compared = Session(find_project(project)), 0
    for _ in range(120):
        name = generator.choice(names)
        path = next(project.glob(f"Assets/**/{name}.sui"), project / f"Assets/{name}.sui")
        match generator.choice(["edit", "edit", "edit", "move", "delete", "delete output"]):
            case "edit":
                write_file(path, make_random_document(name, generator, names))
            case "move" if path.exists():
                path.replace(write_file(project / f"Assets/{generator.randrange(2)}/{name}.sui", path.read_bytes()))
            case "delete":
                path.unlink(missing_ok=True)
            case "delete output" if outputs := sorted(project.glob("Code/**/*.razor")):
                generator.choice(outputs).unlink()
        result = session.build_outputs(BuildRequest([str(path)]))
        clean = build_from_scratch(project, tmp_path / "clean")
        assert result.ok == clean.ok
        if clean.ok:
            compared += 1
            assert read_generated_files(project) == read_generated_files(tmp_path / "clean")
    assert compared > 15
