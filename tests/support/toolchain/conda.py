"""Installs the programs that tests need, once, into a directory that parallel workers share."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

REPO = Path(__file__).resolve().parents[3]
TOOLCHAIN = Path(os.environ.get("UIBRIDGE_TOOLCHAIN") or REPO / ".toolchain")


class UnavailableError(Exception):
    """This machine lacks a program or facility that a test needs. Except on Linux, that test is skipped."""


def require_program(name):
    """Return the path of the program `name` on PATH."""
    if path := shutil.which(name):
        return path
    raise UnavailableError(f"{name} is not on PATH.")


def create_lock(name):
    """A lock between processes, for use in a `with` statement."""
    (TOOLCHAIN / "locks").mkdir(parents=True, exist_ok=True)
    return FileLock(TOOLCHAIN / "locks" / f"{name.replace('/', '-')}.lock")


def create_once(name, fill):
    """Returns the toolchain's directory `name`, which `fill(directory)` makes unless an earlier call finished it."""
    directory = TOOLCHAIN / name
    finished = directory / ".finished"
    if not finished.exists():
        with create_lock(name):
            if not finished.exists():
                shutil.rmtree(directory, ignore_errors=True)
                directory.mkdir(parents=True)
                fill(directory)
                finished.touch()
    return directory


def get_native_platform():
    """This machine's name on conda-forge, such as linux-64, linux-aarch64, osx-arm64 or win-64."""
    from rattler import Subdir

    return str(Subdir.current())


def install_packages(name, specs, platform=None):
    """Returns the prefix `name`, holding the conda-forge packages `specs` as built for `platform`."""
    if sys.platform == "win32" and platform != "win-64":
        raise UnavailableError(f"The tests use conda-forge's {specs[0]} only on Linux and macOS.")
    return create_once(
        name, lambda prefix: asyncio.run(_solve_and_install(prefix, specs, platform or get_native_platform()))
    )


async def _solve_and_install(prefix, specs, platform):
    import rattler
    import rattler.exceptions

    # A foreign Linux platform runs under emulation on this kernel, so this machine's traits stand in for it.
    virtual_packages = [trait.into_generic() for trait in rattler.VirtualPackage.detect()]
    if platform == "win-64" and get_native_platform() != platform:
        windows = rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
        virtual_packages = [rattler.GenericVirtualPackage(*windows)]
    try:
        records = await rattler.solve(
            ["conda-forge"], specs, platforms=[platform, "noarch"], virtual_packages=virtual_packages
        )
    except rattler.exceptions.SolverError as error:
        raise UnavailableError(f"conda-forge has no {specs[0]} for {platform} that this machine can use.") from error
    await rattler.install(records, prefix, platform=rattler.Subdir(platform), show_progress=False)


def install_debian_package(name):
    """Installs the Debian package `name` unless it is there. That takes root, so other users are told the command."""
    if not shutil.which("apt-get"):
        raise UnavailableError(f"The tests need what Debian packages as {name}. Install it and put it on PATH.")
    with create_lock("apt"):
        status = subprocess.run(["dpkg-query", "-W", "-f=${db:Status-Status}", name], capture_output=True, text=True)
        if status.stdout == "installed":
            return
        if os.geteuid() != 0:
            raise UnavailableError(f"The tests need a system package. Run: sudo apt-get install {name}")
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", name]):
            subprocess.run(["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300", *arguments], env=environment, check=True)
