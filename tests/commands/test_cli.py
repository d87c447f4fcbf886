import json
import os
import re
import subprocess
import sys

import pytest

from bridge.cli import main
from tests.support.sample_projects.sharq import write_project
from tests.support.unity_project import BROKEN, GENERATED, SOURCES, Workspace


@pytest.fixture
def run_cli(project, monkeypatch, capsys):
    def run_cli(*words):
        try:
            code = main(words)
        except SystemExit as exit:
            code = exit.code
        return code, *capsys.readouterr()

    monkeypatch.chdir(project.root)
    return run_cli


@pytest.mark.wine
def test_an_error_is_located_shows_its_line_and_exits_with_1(project, run_cli):
    project.add_component("Hud", '<template>\n  <Box>\n    <Label text="中" @clik="Go"/>\n  </Box>\n</template>')
    code, out, err = run_cli("build")
    heading, line, marker = err.splitlines()
    assert code == 1 and "1 error" in out
    assert re.match(rf"{SOURCES}/Hud.sharq\(3,\d+\): error SHQ\d+: ", heading)
    assert line == '    3 |     <Label text="中" @clik="Go"/>'
    # The Chinese character is two columns wide.
    assert marker.index("^") - 1 in (line.index("@clik"), line.index("clik"))


def test_json_lists_what_happened(project, run_cli):
    project.add_component("Hud")
    project.add_component("Bad", BROKEN)
    code, out, err = run_cli("build", "--json")
    answer = json.loads(out)
    assert (code, err, answer["ok"], answer["sources"]) == (1, "", False, 2)
    assert f"{GENERATED}/Hud.g.cs" in answer["written"]
    assert answer["diagnostics"][0]["path"] == f"{SOURCES}/Bad.sharq"
    assert [json.loads(run_cli("build", "--json", *flag)[1])["compiled"] for flag in ([], ["--force"])] == [0, 2]


def test_check_writes_nothing_and_fails_on_stale_output(project, run_cli):
    def run_check():
        before = sorted(project.root.rglob("*")), project.read_files()
        code, _, err = run_cli("check")
        assert (sorted(project.root.rglob("*")), project.read_files()) == before
        return code, re.findall(r"Hud.g.cs\(1,1\): error UIB1008: This generated file is (.*?)\.", err)

    source = project.add_component("Hud")
    assert run_check() == (1, ["missing"])
    run_cli("build")
    assert run_check() == (0, [])
    project.add_component("Hud", text="New")
    assert run_check() == (1, ["out of date"])
    (project / source).unlink()
    assert run_check() == (1, ["no longer needed"])


@pytest.mark.wine
def test_clean_deletes_what_was_generated_and_nothing_else(project, run_cli):
    project.add_component("Hud", inline="opacity: 0;")
    project.add_package(resources="Resources/SusRuntime")
    project.write_file(f"{GENERATED}/Mine.g.cs", "// mine")
    before = project.read_files()
    run_cli("build")
    assert run_cli("clean")[0] == 0
    assert project.read_files() == before
    assert sorted(os.listdir(project / "Packages/kit")) == ["Kit.asmdef", "UI", "package.json", "sharq.gen.json"]


def test_any_path_in_a_project_finds_it(project, run_cli):
    assert run_cli("build", project.add_component("Deep/Hud"))[0] == 0
    assert (project / f"{GENERATED}/Hud.g.cs").exists()


@pytest.mark.parametrize("words", [[], ["dance"], ["build", "--fast"], ["build", "missing"], ["build", ".."]])
def test_wrong_use_exits_with_2(run_cli, words):
    code, _, err = run_cli(*words)
    assert code == 2 and "usage: uibridge" in err


def test_a_build_with_nothing_to_do_loads_no_parser(project):
    project.add_component("Hud")
    project.run_build()
    command = [sys.executable, "-X", "importtime", "-m", "bridge", "build", project.root]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "up to date" in done.stdout and "orjson" in done.stderr
    assert not re.findall(r"tree_sitter|tinycss2|watchdog|rich|multiprocessing|lxml", done.stderr)


@pytest.mark.parametrize("platform", [sys.platform, "darwin"], ids=["native", "spawn"])
def test_worker_processes_build_what_one_process_does(tmp_path, platform):
    script = (
        "import sys; real, sys.platform = sys.platform, sys.argv[1]; import bridge.projects.parallel;"
        "sys.platform = real; import os; os.process_cpu_count = lambda: 3;"
        "from bridge.cli import main; main(['build', '--json', sys.argv[2]]); assert 'multiprocessing' in sys.modules"
    )
    write_project(tmp_path / "game", 400 if platform != "linux" else 80)
    project = Workspace(tmp_path / "game")
    result = json.loads(subprocess.check_output([sys.executable, "-c", script, platform, project.root]))
    clean_project, expected = project.build_clean_copy()
    assert project.read_files() == clean_project.read_files()
    assert result["written"] == expected.written
    assert [each["text"] for each in result["diagnostics"]] == [str(each) for each in expected.diagnostics]
    assert result["ok"] and project.run_build().compiled == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_long_work_shows_a_bar_on_a_terminal(project):
    for number in range(200):
        project.add_component(f"C{number}", style="")
    reader, terminal = os.openpty()
    command = [sys.executable, "-m", "bridge", "build", project.root]
    output = b""
    with subprocess.Popen(command, stderr=terminal, stdout=terminal, env=os.environ | {"TERM": "xterm"}):
        while b"Compiled" not in output and b"Traceback" not in output:
            output += os.read(reader, 65536)
    os.close(reader)
    os.close(terminal)
    assert b"Compiling" in output and b"100%" in output


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always use Unicode paths")
def test_a_locale_that_cannot_encode_a_path_is_named_as_the_cause(tmp_path):
    Workspace(tmp_path).write_config(GeneratedDirectory="Assets/Généré")
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([sys.executable, "-m", "bridge", "build", tmp_path], env=environment, capture_output=True)
    assert done.returncode == 2 and b"Set PYTHONUTF8=1" in done.stderr
