"""After any sequence of changes: if `check` passes, the C# compiles and has one class per source."""

import os
import random
import shutil

import pytest

from bridge.cli import main
from tests.support.unity_editor.host import find_packages
from tests.support.unity_editor.meta_files import PACKAGE
from tests.support.unity_editor.scripts import compile_project
from tests.support.unity_project import BROKEN, is_input, make_component

NAMES = ["Alpha", "Beta", "Gamma", "Delta", "Omega", "Zeta"]
SOURCE_DIRECTORIES = ["Assets/SusUI", "Assets/UI", "Assets/Game/Screens"]
GENERATED_DIRECTORIES = ["Assets/SusUI/Generated", "Assets/Gen", "Assets/Gen/Deep", "Assets/UI/Parts", "Temp/Gen"]
RESOURCES_DIRECTORIES = ["Assets/SusUI/Generated/Resources/SusRuntime", "Assets/Resources/SusRuntime"]
PACKAGES = {"Packages/kit": "Kit", "Assets/Extra": "Extra"}
USER_MARKER = b"/* written by the user"


class RandomUser:
    """Makes changes, many of them mistakes, and knows which files are not generated."""

    def __init__(self, project, seed):
        self.project, self.random = project, random.Random(seed)
        self.source_directory = SOURCE_DIRECTORIES[0]
        self.settings = {}
        for directory, namespace in PACKAGES.items():
            project.add_package(directory, f"com.test.{namespace.lower()}", namespace=namespace)
        for _ in range(4):
            self.write_source()

    def list_sources(self):
        return sorted(path for path in self.project.read_files() if path.endswith(".sharq"))

    def list_user_files(self):
        files = self.project.read_files()
        return {path: data for path, data in files.items() if is_input(path) or data.startswith(USER_MARKER)}

    def choose_path(self):
        directories = [self.source_directory, self.source_directory, f"{self.source_directory}/Parts"]
        directory = self.random.choice([*directories, *(f"{each}/UI" for each in PACKAGES)])
        return f"{directory}/{self.random.choice(NAMES)}.sharq"

    def write_source(self, path=None):
        choose = self.random.choice
        tags = [each.rpartition("/")[2].removesuffix(".sharq") for each in self.list_sources()]
        text = make_component(
            style=choose(["", ".a { opacity: 1; }"]),
            scoped=choose([True, False]),
            inline=choose(["", "opacity: 0;"]),
            script=f"public Prop<{choose(['int', 'string'])}> Level = new(default);",
            body=choose(["", f'<{choose(tags)} level="5"/>']) if tags else "",
        )
        self.project.write_file(path or self.choose_path(), text)

    def choose_source(self):
        if not self.list_sources():
            self.write_source()
        return self.random.choice(self.list_sources())

    def edit_source(self):
        self.write_source(self.choose_source())

    def invalidate_source(self):
        self.project.write_file(self.choose_source(), self.random.choice([BROKEN, ""]))

    def delete_source(self):
        (self.project / self.choose_source()).unlink()

    def rename_source(self):
        source, destination = self.project / self.choose_source(), self.project / self.choose_path()
        destination.parent.mkdir(parents=True, exist_ok=True)
        os.replace(source, destination)

    def rename_source_directory(self):
        destination = self.random.choice(SOURCE_DIRECTORIES)
        if (self.project / self.source_directory).is_dir() and not (self.project / destination).exists():
            os.renames(self.project / self.source_directory, self.project / destination)
            self.source_directory = destination
        if self.random.random() < 0.7:
            self.save_settings()

    def save_settings(self, **changes):
        self.settings |= changes | {"SharqDirectory": self.source_directory}
        self.project.write_config(**self.settings)

    def edit_config(self):
        choose = self.random.choice
        self.save_settings(
            GeneratedDirectory=choose(GENERATED_DIRECTORIES),
            ResourcesDirectory=choose(RESOURCES_DIRECTORIES),
            CommitGenerated=choose([True, False]),
        )

    def invalidate_config(self):
        text = self.random.choice(['{"SharqDirectory": ', '{"SharqDirectry": "Assets/UI"}', "{}"])
        self.project.write_file("Assets/sus.config.json", text)

    def edit_descriptor(self):
        directory, namespace = self.random.choice(list(PACKAGES.items()))
        descriptor = {
            "sources": ["UI"],
            "generated": self.random.choice(["Out", "Runtime/Generated"]),
            "resources": self.random.choice([None, "Resources"]),
            "namespace": self.random.choice([namespace, f"{namespace}.UI", None]),
        }
        self.project.write_file(f"{directory}/sharq.gen.json", descriptor)

    def write_foreign_file(self):
        directory = self.random.choice([*GENERATED_DIRECTORIES, *RESOURCES_DIRECTORIES, "Packages/kit/Out"])
        name = self.random.choice([*NAMES, "Mine"]) + self.random.choice([".g.cs", ".g.uss", ".sections.json"])
        self.project.write_file(f"{directory}/{name}", USER_MARKER + b" */\n")

    def delete_output(self):
        if outputs := sorted(self.project.read_outputs().keys() - self.list_user_files().keys()):
            (self.project / self.random.choice(outputs)).unlink()

    def change_something(self):
        mistakes = [self.invalidate_source, self.invalidate_config, self.write_foreign_file, self.delete_output]
        settings = [self.edit_config, self.edit_descriptor, self.rename_source_directory, self.project.delete_cache]
        sources = [self.write_source, self.edit_source, self.delete_source, self.rename_source]
        self.random.choice([*mistakes, *settings * 2, *sources * 2])()

    def fix_errors(self, diagnostics):
        """Do roughly what each message asks for."""
        for diagnostic in diagnostics:
            path = self.project / diagnostic.path.replace("com.test.", "")
            if diagnostic.code in ("UIB1006", "UIB1007", "UIB1012", "UIB1013", "UIB1110"):
                path.unlink(missing_ok=True)
            elif path.suffix == ".sharq" and path.exists():
                path.write_text(make_component())
            elif path.suffix == ".json":
                (self.project / self.source_directory).mkdir(parents=True, exist_ok=True)
                self.project.write_file(f"{self.source_directory}/Main.sharq", make_component())
                self.save_settings(GeneratedDirectory=self.random.choice(GENERATED_DIRECTORIES[:3]))


def assert_compiles_with_one_class_per_source(user, output_directory):
    project = user.project
    files = project.read_files()
    classes = [path for path in project.list_classes() if not files[path].startswith(USER_MARKER)]
    sources = [path for path in user.list_sources() if files[path]]
    assert sorted(os.path.basename(path)[: -len(".g.cs")] for path in classes) == sorted(
        os.path.basename(path)[: -len(".sharq")] for path in sources
    )
    runtime = {"name": "com.uibridge.sharq", "path": str(PACKAGE / "Runtime")}
    compile_project(project.root, [*find_packages(project.root), runtime], output_directory)
    shutil.rmtree(output_directory)


@pytest.mark.parametrize("seed", range(int(os.environ.get("UIBRIDGE_SEEDS", "3"))))
def test_a_passing_check_means_a_working_project(project, tmp_path, seed):
    user = RandomUser(project, seed)
    pass_count = failure_count = 0
    while pass_count < 10 or failure_count < 10:
        for _ in range(user.random.randint(1, 4)):
            user.change_something()
        user_files = user.list_user_files()
        route = user.random.choice(["command line", "command line", "editor", "none"])
        if route == "command line":
            main(["build", "--json", str(project.root)])
        elif route == "editor":
            project.send_refresh()
        has_passed = project.run_check() == 0
        assert user.list_user_files() == user_files
        if has_passed:
            pass_count += 1
            assert_compiles_with_one_class_per_source(user, tmp_path / "assemblies")
        else:
            failure_count += 1
            assert failure_count < 200, "the errors cannot be fixed by following their messages"
            if user.random.random() < 0.8:
                result = project.run_build(dry_run=True, check_references=True)
                user.fix_errors([each for each in result.diagnostics if each.severity == "error"])
