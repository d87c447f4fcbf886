"""Unpacks Debian 13 packages of any architecture into a directory. Needs no root, and changes no system directory."""

import getpass
import subprocess
import tempfile
from pathlib import Path

_RELEASE = "trixie"
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def _find_mirror():
    """Return the URI of the main Debian archive in this machine's apt sources."""
    command = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    uris = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    mirrors = [uri for uri in uris if "security" not in uri and uri.endswith(("/debian/", ".list/"))]
    if not mirrors:
        raise RuntimeError(f"The Wine toolchain requires a Debian mirror in apt's sources, which list only {uris}.")
    return mirrors[0]


def extract_packages(architecture, package_names, output_directory):
    """Unpack `package_names`, without their dependencies, into `output_directory`."""
    with tempfile.TemporaryDirectory(prefix="uibridge-apt-") as name:
        state_directory = Path(name)
        for subdirectory in ("lists/partial", "cache", "empty"):
            (state_directory / subdirectory).mkdir(parents=True)
        (state_directory / "status").touch()
        (state_directory / "sources.list").write_text(f"deb [signed-by={_KEYRING}] {_find_mirror()} {_RELEASE} main\n")
        options = {
            "APT::Architecture": architecture,
            "APT::Architectures": architecture,
            "APT::Sandbox::User": getpass.getuser(),
            "Dir::Cache": state_directory / "cache",
            "Dir::Etc::sourcelist": state_directory / "sources.list",
            "Dir::Etc::sourceparts": state_directory / "empty",
            "Dir::State::lists": state_directory / "lists",
            "Dir::State::status": state_directory / "status",
        }
        apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in options.items())]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "download", *package_names], cwd=state_directory, check=True)
        for package in state_directory.glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, output_directory], check=True)
