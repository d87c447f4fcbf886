"""After any history of changes, a build produces the output of a clean build."""

import os
import random
import shutil
import signal
import sys

import pytest

from tests.support.unity_project import BROKEN, Workspace, make_component

NAMES = ["Alpha", "Beta", "Gamma", "Delta", "Omega", "Zeta"]
DIRECTORIES = [
    "Assets/SusUI",
    "Assets/SusUI/A",
    "Assets/SusUI/A/B",
    "Assets/SusUI2",
    "Assets/Kit/UI",
    "Packages/kit/UI",
]
CONFIG_CHOICES = {
    "SharqDirectory": ["Assets/SusUI", "Assets/SusUI", "Assets/SusUI2", "Assets"],
    "GeneratedDirectory": ["Assets/SusUI/Generated", "Assets/Gen", "Assets/Gen/Deep"],
    "ResourcesDirectory": ["Assets/SusUI/Generated/Resources/SusRuntime", "Assets/Resources/SusRuntime"],
    "EnableValidation": [True, False],
    "CommitGenerated": [True, False],
}
DESCRIPTOR_CHOICES = {
    "generated": ["Out", "Runtime/Generated"],
    "resources": ["Resources/SusRuntime", "Out/Resources"],
    "uss": ["generated", "resources"],
    "namespace": [None, "Kit"],
}


class RandomProjectEditor:
    """Changes a project at random. Each change returns the paths that an editor would report."""

    def __init__(self, project, seed):
        self.project, self.random = project, random.Random(seed)
        self.parts = {}
        project.add_package(directory="Packages/kit", name="kit")
        project.write_file("Assets/Kit/UI/Tag.sharq", make_component())
        project.add_component("Badge")
        project.write_file("Assets/SusUI2/Pill.sharq", make_component())
        for _ in range(4):
            self.create_source()

    def list_sources(self):
        """The fixed components stay, so that the source directories exist in a copy too."""
        paths = [path for path in self.project.read_files() if path.endswith(".sharq")]
        return sorted(
            path for path in paths if not path.endswith(("Badge.sharq", "Chip.sharq", "Pill.sharq", "Tag.sharq"))
        )

    def generate_parts(self, name):
        choose = self.random.choice
        # Using only later names keeps components from containing themselves.
        child = choose([*NAMES[NAMES.index(name) + 1 :], "Box"])
        return {
            "text": choose(["One", "Two"]),
            "style": choose(["", ".a { opacity: 1; }", ".a { opacity: 0; }", ".a {\n  opacity: 0.5;\n}"]),
            "scoped": choose([True, False]),
            "inline": choose(["", "opacity: 0;", "opacity: 1;"]),
            "script": f"public Prop<{choose(['int', 'float', 'string'])}> Level = new(default);",
            "body": choose(["", "<slot/>"]) + (f'<{child} level="5"/>' if child != "Box" else ""),
        }

    def free_path(self):
        taken = {path.rpartition("/")[2] for path in self.list_sources()}
        free = [name for name in NAMES if f"{name}.sharq" not in taken]
        return free and f"{self.random.choice(DIRECTORIES)}/{self.random.choice(free)}.sharq"

    def edit_source(self, path=None):
        path = path or self.random.choice(self.list_sources())
        name = path.rpartition("/")[2].removesuffix(".sharq")
        fresh = self.generate_parts(name)
        key = self.random.choice(list(fresh))
        self.parts[name] = self.parts.get(name, fresh) | {key: fresh[key]}
        return [self.project.write_file(path, make_component(**self.parts[name]))]

    def create_source(self):
        return self.edit_source(self.free_path())

    def delete_source(self):
        if len(self.list_sources()) < 3:
            return self.create_source()
        path = self.random.choice(self.list_sources())
        (self.project / path).unlink()
        return [path]

    def rename_source(self):
        return [*self.delete_source(), *self.create_source()]

    def move_source(self):
        old = self.random.choice(self.list_sources())
        data = (self.project / old).read_bytes()
        (self.project / old).unlink()
        return [old, self.project.write_file(f"{self.random.choice(DIRECTORIES)}/{old.rpartition('/')[2]}", data)]

    def edit_config(self):
        return [self.project.write_config(**{key: self.random.choice(each) for key, each in CONFIG_CHOICES.items()})]

    def edit_descriptor(self):
        path = self.random.choice(["Packages/kit/sharq.gen.json", "Assets/Kit/sharq.gen.json"])
        if path.startswith("Assets") and self.random.random() < 0.3:
            (self.project / path).unlink(missing_ok=True)
            return [path]
        descriptor = {key: self.random.choice(each) for key, each in DESCRIPTOR_CHOICES.items()}
        return [self.project.write_file(path, descriptor | {"sources": ["UI"]})]

    def delete_output(self):
        outputs = sorted(path for path in self.project.read_files() if path.endswith((".cs", ".uss")))
        if not outputs:
            return []
        path = self.random.choice(outputs)
        (self.project / path).unlink()
        return [path]

    def change_something(self):
        changes = [
            self.create_source,
            self.delete_source,
            self.rename_source,
            self.move_source,
            self.edit_config,
            self.edit_descriptor,
            self.delete_output,
        ]
        return self.random.choice([*changes, *[self.edit_source] * 7])()


def assert_converged(project, diagnostics):
    clean_project, clean = project.build_clean_copy()
    assert clean.ok, clean.diagnostics
    assert project.read_outputs() == clean_project.read_outputs()
    assert sorted(diagnostics) == sorted(map(str, clean.diagnostics))


@pytest.mark.parametrize("seed", range(int(os.environ.get("UIBRIDGE_SEEDS", "8"))))
def test_incremental_output_equals_a_clean_build(project, seed):
    editor = RandomProjectEditor(project, seed)
    chance = editor.random.random
    for _ in range(40):
        if chance() < 0.15:
            path = editor.random.choice(editor.list_sources())
            data = (project / path).read_bytes()
            project.send_changed(project.write_file(path, BROKEN))
            project.send_changed(project.write_file(path, data))
        playing = chance() < 0.25
        paths = [path for _ in range(editor.random.choice([1, 1, 1, 3])) for path in editor.change_something()]
        if chance() < 0.1:
            project.close_host()
        route = editor.random.choice(["changed", "changed", "refresh", "command line"])
        project.run_build() if route == "command line" else project.send_request(route, paths=paths, playing=playing)
        if route != "command line":
            project.send_request("poll")
        before = project.read_files()
        result = project.run_build(dry_run=True)
        assert (result.written, result.deleted, project.read_files()) == ([], [], before)
        assert_converged(project, map(str, result.diagnostics))
        if chance() < 0.05:
            project.close_host()
            shutil.rmtree(project / "Library")
            project.send_refresh()


def build_until_killed(project, calls):
    """Build in a child that gets SIGKILL at its nth call that may change the disk. Returns whether it did."""

    def count_call(frame, event, function):
        nonlocal calls
        if event in ("c_call", "c_return") and function in (os.write, os.replace, os.unlink, os.mkdir, os.rmdir):
            calls -= 1
            if calls == 0:
                os.kill(os.getpid(), signal.SIGKILL)

    child = os.fork()
    if child == 0:
        try:
            sys.setprofile(count_call)
            project.run_build()
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


@pytest.mark.skipif(sys.platform == "win32", reason="forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_200_kills_tear_no_file_and_the_next_build_converges(tmp_path):
    project = Workspace(tmp_path / "game")
    editor = RandomProjectEditor(project, int(os.environ.get("UIBRIDGE_SEEDS", "0")))
    kills = 0
    while kills < 200:
        for _ in range(4):
            editor.change_something()
        old, new = project.read_outputs(), project.build_clean_copy()[0].read_outputs()
        differences = sum(old.get(path) != new.get(path) for path in old | new)
        kills += build_until_killed(project, editor.random.randint(1, 4 * differences + 4))
        for path, data in project.read_outputs().items():
            assert path.endswith(".tmp") or data in (old.get(path), new.get(path)), path
        # People edit again before the next build, so it cannot count on finishing the same work.
        if editor.random.random() < 0.5:
            editor.change_something()
        assert_converged(project, map(str, project.run_build().diagnostics))
