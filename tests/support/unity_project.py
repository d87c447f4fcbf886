"""A Unity project in a temporary directory, driven as an editor and as the command line would."""

import json
import re
import shutil
import time
from pathlib import Path

from bridge import host
from bridge.cli import main
from bridge.projects.discovery import find_project
from bridge.projects.index import UNSTABLE, get_stable_stat_hash
from bridge.projects.results import BuildRequest
from bridge.projects.session import Session

SOURCES = "Assets/SusUI"
GENERATED = "Assets/SusUI/Generated"
COPIES = "Assets/SusUI/Generated/Resources/SusRuntime"
OLD_RELEASE_PROJECT = Path(__file__).parent / "fixtures/built_by_0_1"
BROKEN = "<template>\n  <Box>\n    <Label>\n  </Box>\n</template>\n"


def make_component(text="Hi", style=".a { opacity: 1; }", scoped=False, script="", body="", inline=""):
    attribute = f' style="{inline}"' if inline else ""
    source = f'<template>\n  <Box class="a">\n    <Label text="{text}"{attribute}/>{body}\n  </Box>\n</template>\n'
    if script:
        source += f"<script>\n{script}\n</script>\n"
    if style:
        source += f"<style{' scoped' * scoped}>\n{style}\n</style>\n"
    return source


def get_codes(reply):
    return [each["code"] for each in reply["diagnostics"]]


def get_error_codes(result):
    return [each.code for each in result.diagnostics if each.severity == "error"]


def get_file_names(paths):
    return sorted(path.rpartition("/")[2] for path in paths)


def is_input(path):
    settings = ("sus.config.json", "sharq.gen.json", "package.json", "manifest.json", ".asmdef")
    return path.lower().endswith((".sharq", *settings))


def wait_until(condition, timeout=20):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.005)
    return value


def wait_until_stable(path):
    """Wait until another change of `path` would have a later timestamp."""
    wait_until(lambda: get_stable_stat_hash(str(path)) != UNSTABLE)


class Workspace:
    def __init__(self, root):
        self.root = Path(root)
        (self.root / "Assets").mkdir(parents=True, exist_ok=True)

    def __truediv__(self, relative):
        return self.root / relative

    def write_file(self, relative, content):
        path = self.root / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            content = json.dumps(content, indent=2, ensure_ascii=False)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return relative

    def add_component(self, name, content=None, **parts):
        return self.write_file(f"{SOURCES}/{name}.sharq", make_component(**parts) if content is None else content)

    def write_config(self, **settings):
        return self.write_file("Assets/sus.config.json", settings)

    def add_package(self, directory="Packages/kit", name="com.test.kit", component_name="Chip", **descriptor):
        self.write_file(f"{directory}/package.json", {"name": name, "version": "1.0.0"})
        self.write_file(
            f"{directory}/sharq.gen.json", {"sources": ["UI"], "generated": "Runtime/Generated"} | descriptor
        )
        self.write_file(f"{directory}/Kit.asmdef", {"name": name, "references": ["UiBridge.Sharq.Runtime"]})
        self.write_file(f"{directory}/UI/{component_name}.sharq", make_component())

    def read_text(self, relative):
        return (self.root / relative).read_text(encoding="utf-8-sig")

    def send_request(self, op, **fields):
        return json.loads(host.handle(json.dumps({"op": op, "project": str(self.root), **fields})))

    def send_refresh(self, **fields):
        return self.send_request("refresh", **fields)

    def send_changed(self, *paths, **fields):
        return self.send_request("changed", paths=paths, **fields)

    def save_component(self, name, content=None, playing=False, **parts):
        return self.send_changed(self.add_component(name, content, **parts), playing=playing)

    def close_host(self):
        self.send_request("close")

    def run_build(self, **request):
        """Build with no in-memory state, as a new process does."""
        return Session(find_project(self.root)).build_outputs(BuildRequest(**request))

    def read_files(self):
        paths = {path.relative_to(self.root).as_posix(): path for path in self.root.rglob("*") if path.is_file()}
        return {name: path.read_bytes() for name, path in paths.items() if not name.startswith(("Library/", ".git/"))}

    def read_outputs(self):
        """Shifted `#line` numbers wait for the next C# write, so they do not count."""
        return {
            name: re.sub(rb"#line \d+", b"#line", data)
            for name, data in self.read_files().items()
            if not is_input(name)
        }

    def list_classes(self):
        return sorted(path for path in self.read_files() if path.endswith(".g.cs"))

    def delete_cache(self):
        self.close_host()
        shutil.rmtree(self.root / "Library", ignore_errors=True)

    def run_check(self):
        """Return the exit code of `uibridge check`."""
        return main(["check", "--json", str(self.root)])

    def build_clean_copy(self):
        """A new project with the same inputs and nothing else, built once."""
        directory = self.root.with_name(f"{self.root.name}-clean")
        shutil.rmtree(directory, ignore_errors=True)
        clean_project = Workspace(directory)
        for name, data in self.read_files().items():
            if is_input(name):
                clean_project.write_file(name, data)
        return clean_project, clean_project.run_build()

    def assert_equals_clean_build(self):
        assert self.read_outputs() == self.build_clean_copy()[0].read_outputs()
