"""The script that an editor runs on a candidate Python. Each output line is a key, a tab and a value."""

import json
import os
from pathlib import Path

import bridge
from bridge.install import SetupError, environment, sources


def check_version(package: Path) -> None:
    """A Unity package added by git URL has no sources, and uses these, so the versions must match."""
    manifest = package / "package.json"
    expected_version = json.loads(manifest.read_bytes())["version"] if manifest.exists() else bridge.__version__
    if expected_version != bridge.__version__:
        raise SetupError(
            f"The Unity package is version {expected_version}, "
            f"but the uibridge command is version {bridge.__version__}. "
            "Upgrade the older one, or run 'uibridge install' in the project, which adds a matching pair."
        )


def main() -> None:
    try:
        check_version(Path(os.environ["UIBRIDGE_SOURCES"]).parent)
    except SetupError as error:
        _print_field("failure", str(error))
        return
    # With these two fields, the editor can go on to other Pythons after a failure.
    key = environment.compute_key(sources.PACKAGE)
    _print_field("key", key)
    _print_field("sources", str(sources.PACKAGE.parent))
    failed_keys = os.environ.get("UIBRIDGE_FAILED_KEYS", "").split()
    # python, python3 and python3.14 of one installation would each wait for the same network timeout.
    if key not in failed_keys:
        _prepare_environment(Path(os.environ["UIBRIDGE_CACHE"]), failed_keys)


def _prepare_environment(cache: Path, failed_keys: list[str]) -> None:
    uv, is_chosen = os.environ.get("UIBRIDGE_UV"), bool(os.environ.get("UIBRIDGE_PYTHON"))
    try:
        description = environment.prepare_environment(cache, sources.PACKAGE, uv, is_chosen, _print_field, failed_keys)
    except SetupError as error:
        _print_field("failure", str(error))
    except OSError as error:
        _print_field("failure", f"The compiler's environment could not be created in {cache}: {error}.")
    else:
        if not os.environ.get("UIBRIDGE_IN_USE"):
            environment.remove_unused(cache, description)
        for key, values in description.items():
            for value in values:
                _print_field(key, value)


def _print_field(key: str, value: str) -> None:
    print(key, value.replace("\n", " "), sep="\t", flush=True)
