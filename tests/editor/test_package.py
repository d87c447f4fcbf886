import json
import shutil

import bridge
from tests.support.unity_editor import meta_files
from tests.support.unity_editor.host import Editor, create_project
from tests.support.unity_editor.meta_files import PACKAGE
from tests.support.unity_editor.samples import CODE, add_file


def test_every_asset_has_its_meta_file_and_none_is_orphaned():
    actual = {path: path.read_text() for path in meta_files.list_imported_paths(PACKAGE) if path.suffix == ".meta"}
    assert actual == meta_files.create_meta_texts(), "run: python -m tests.support.unity_editor.meta_files"


def test_guids_are_unique():
    guids = [text.splitlines()[1] for text in meta_files.create_meta_texts().values()]
    assert len(set(guids)) == len(guids)


def test_the_script_is_deterministic_and_a_moved_meta_keeps_its_guid(tmp_path):
    for name in ("one", "two"):
        add_file(tmp_path / name, "Editor/A.cs", "")
        meta_files.write_meta_files(tmp_path / name)
    original = (tmp_path / "one/Editor/A.cs.meta").read_text()
    assert original == (tmp_path / "two/Editor/A.cs.meta").read_text()
    shutil.move(tmp_path / "one/Editor/A.cs", tmp_path / "one/B.cs")
    shutil.copy(tmp_path / "one/Editor/A.cs.meta", tmp_path / "one/B.cs.meta")
    meta_files.write_meta_files(tmp_path / "one")
    assert (tmp_path / "one/B.cs.meta").read_text() == original
    assert not (tmp_path / "one/Editor/A.cs.meta").exists()


def test_the_manifest_has_the_compilers_version():
    manifest = json.loads((PACKAGE / "package.json").read_bytes())
    assert (manifest["name"], manifest["version"]) == ("com.uibridge.sharq", bridge.__version__)


def test_editor_assemblies_are_excluded_from_players():
    definitions = [json.loads(path.read_bytes()) for path in (PACKAGE / "Editor").rglob("*.asmdef")]
    assert [definition["includePlatforms"] for definition in definitions] == [["Editor"]] * 3


def test_with_sus_core_installed_the_package_only_logs_a_warning(tmp_path):
    project = add_file(create_project(tmp_path))
    add_file(project, "Packages/sus/package.json", '{"name": "com.sharq-it.sus.core"}')
    with Editor(project) as editor:
        editor.reload_domain()
        editor.run_frames(3)
        [message] = editor.take_logs()
        assert "sus-core" in message.text
        assert editor.assemblies == ["UiBridge.Sharq.StandDown"]
    assert not (project / CODE).exists()
