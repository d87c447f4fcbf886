"""Runs an editor's start-up steps outside the editor, and reports how to fix the first that fails."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable

import orjson

import bridge
from bridge.catalogue.install import SUS_CORE
from bridge.install import SetupError, environment, sources
from bridge.install.contents import BUILD_ID, Destination
from bridge.install.installer import has_sus_core
from bridge.install.prepare import check_version
from bridge.install.processes import ISOLATED_UTF8

type StepReporter = Callable[[str, str], None]
"""Takes "ok", "note" or "failed", and a sentence."""


def check_installation(destination: Destination, report_step: StepReporter) -> bool:
    """Return whether all steps succeed. Each depends on the previous one, so the first failure ends the check."""
    report_step("ok", f"uibridge {bridge.__version__} found the {destination.editor} project {destination.root}.")
    try:
        _check_package(destination, report_step)
        description = _prepare_environment(destination, report_step)
        _check_routes(destination, description, report_step)
    except (SetupError, OSError) as error:
        report_step("failed", str(error))
        return False
    return True


def _check_package(destination: Destination, report_step: StepReporter) -> None:
    if destination.is_unity and has_sus_core(destination.root):
        raise SetupError(SUS_CORE.text)
    build_id_file = destination.package_directory / destination.python_directory_name / BUILD_ID
    fetched = sorted(destination.root.glob("Library/PackageCache/com.uibridge.sharq*"))
    if build_id_file.exists():
        installed = build_id_file.read_text(encoding="utf-8-sig").strip()
        report_step("ok", f"{destination.package_directory} holds version {installed}.")
        if not installed.endswith(sources.compute_build_id(sources.read_files(sources.PACKAGE))):
            report_step(
                "note",
                "This command is of another version, so each would redo the other's output. Upgrade the older one.",
            )
    elif fetched:
        check_version(fetched[0])
        report_step("ok", "Unity fetched the package, which uses this command's compiler.")
    else:
        raise SetupError(
            f"{destination.package_directory} is missing or incomplete. Run 'uibridge install' in the project."
        )


def _prepare_environment(destination: Destination, report_step: StepReporter) -> dict[str, list[str]]:
    installed = destination.package_directory / destination.python_directory_name / "bridge"
    chosen = os.environ.get("UIBRIDGE_PYTHON")
    if chosen and chosen != sys.executable:
        report_step("note", f"UIBRIDGE_PYTHON makes an editor use {chosen}. The editor's self-check tests that one.")
    return environment.prepare_environment(
        destination.cache,
        installed if installed.is_dir() else sources.PACKAGE,
        shutil.which("uv"),
        is_chosen=chosen == sys.executable,
        report=lambda kind, text: report_step("ok" if kind == "step" else "note", text),
    )


def _check_routes(destination: Destination, description: dict[str, list[str]], report_step: StepReporter) -> None:
    attempt = destination.cache / "embedding.attempt"
    if "library" not in description:
        report_step(
            "note", "This Python has no shared library, so the editor runs it in a child process. That works as well."
        )
    elif attempt.exists():
        report_step(
            "note", f"The editor once ended while loading Python, and now avoids it. To try again, delete {attempt}."
        )
    else:
        report_step("ok", f"The editor can embed {description['library'][0]}.")
    serve = "import sys; sys.path.insert(0, sys.argv[1]); from bridge.serve import main; main()"
    command = [description["interpreter"][0], *ISOLATED_UTF8, "-c", serve, description["code"][0]]
    hello = orjson.dumps({"op": "hello", "project": str(destination.root)})
    served = subprocess.run(command, input=hello, capture_output=True)
    if served.returncode != 0 or not orjson.loads(served.stdout)["ok"]:
        detail = (served.stderr or served.stdout).decode(errors="replace").strip()
        raise SetupError(f"The compiler did not load the project. Delete {destination.cache} and try again.\n{detail}")
    report_step("ok", "The compiler loads the project in a child process.")
