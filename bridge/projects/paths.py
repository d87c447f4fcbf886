"""Disk paths: absolute strings with forward slashes, on every system. Only a file system root ends in a slash."""

import os
from collections.abc import Callable, Iterable
from typing import NamedTuple
from unicodedata import normalize

type Suffixes = str | tuple[str, ...]


class Listing(NamedTuple):
    """The matching files of one directory, its subdirectories, and its symbolic links and junctions."""

    files: list[str]
    directories: list[str]
    links: list[str]
    """Links of any kind, broken ones too. A link to a matching file is also in `files`."""


def to_absolute_path(path: str | os.PathLike[str]) -> str:
    text = os.path.abspath(path).replace(os.sep, "/")
    # Editors differ in the letter case of the drive.
    return text[0].upper() + text[1:]


def join_path(directory: str, name: str) -> str:
    return f"{directory}{name}" if directory[-1] == "/" else f"{directory}/{name}"


def get_relative_path(path: str, directory: str) -> str:
    """Return `path` relative to `directory`, or unchanged if it is not below `directory`."""
    return path.removeprefix(join_path(directory, ""))


def get_canonical_path(path: str | os.PathLike[str]) -> str:
    """Return the absolute `path` in the letter case that a case-insensitive disk stores. Links are not resolved."""
    drive, root, relative_path = os.path.splitroot(to_absolute_path(path))
    result = drive + root
    for name in filter(None, relative_path.split("/")):
        exists = os.path.lexists(join_path(result, name))
        result = join_path(result, _find_name_ignoring_case(result, name) if exists else name)
    return result


def is_broken_link(path: str) -> bool:
    return os.path.lexists(path) and not os.path.exists(path)


def is_under(path: str, directory: str) -> bool:
    """Return whether `path` is `directory` or below it. Letter case is ignored, as on Windows and macOS."""
    return f"{path}/".lower().startswith(f"{directory.rstrip('/')}/".lower())


def is_really_inside(path: str, directory: str) -> bool:
    """Return whether `path` is inside `directory` once links are followed."""
    real_path, real_directory = (
        os.path.join(os.path.normcase(os.path.realpath(each)), "") for each in (path, directory)
    )
    return real_path.startswith(real_directory)


def resolve_setting_path(base: str, relative: str) -> str:
    """Resolve `relative`, which may use either separator, against `base`, in the letter case of the disk."""
    expected = to_absolute_path(os.path.join(base, relative.replace("\\", "/")))
    if expected == base or not is_under(expected, base):
        return expected
    if not expected.startswith(join_path(base, "")):
        return get_canonical_path(expected)
    path = base
    for part in get_relative_path(expected, base).split("/"):
        path = join_path(path, _find_name_ignoring_case(path, part))
    return path


def _find_name_ignoring_case(directory: str, name: str) -> str:
    if os.path.lexists(join_path(directory, name)) and not os.path.lexists(join_path(directory, name.swapcase())):
        return name
    key = normalize("NFC", name).lower()
    matches = [entry for entry in list_names(directory) if normalize("NFC", entry).lower() == key]
    return name if name in matches else min(matches, default=name)


def list_names(directory: str) -> list[str]:
    """Return the entries of `directory`, or an empty list if it cannot be listed."""
    try:
        return os.listdir(directory)
    except OSError:
        return []


def is_hidden(name: str) -> bool:
    """Return whether Unity ignores `name`. Text editors name their backups and lock files the same way."""
    return name.startswith(".") or name.endswith("~")


def list_directory(directory: str, suffix: Suffixes) -> Listing:
    listing = Listing([], [], [])
    prefix = join_path(directory, "")
    with os.scandir(directory) as entries:
        for entry in entries:
            name = entry.name
            if entry.is_file(follow_symlinks=False):
                if name.lower().endswith(suffix) and name[0] != ".":
                    listing.files.append(prefix + name)
            elif not is_hidden(name):
                path = prefix + name
                is_link, is_directory = entry.is_symlink() or entry.is_junction(), os.path.isdir(path)
                is_match = not is_directory and name.lower().endswith(suffix)
                if is_match:
                    listing.files.append(path)
                if is_link and (is_match or not os.path.isfile(path)):
                    listing.links.append(path)
                elif is_directory:
                    listing.directories.append(path)
    return listing


def find_files_recursively(
    directory: str,
    suffix: Suffixes,
    skip: Iterable[str] = (),
    unreadable: dict[str, OSError] | None = None,
    lister: Callable[[str, Suffixes], Listing] = list_directory,
    found_links: list[str] | None = None,
) -> list[str]:
    """Return the files below `directory` whose names end in the lower-case `suffix`, sorted.

    Links to directories are followed last, and never into a directory that was already visited.
    `found_links` receives the links that were followed, those to matching files, and broken ones.
    """
    skipped = {each.lower() for each in skip}
    found: list[str] = []
    entered: list[str] = []
    starts = [directory]
    while starts:
        start = starts.pop(0)
        real = to_absolute_path(os.path.realpath(start))
        # A link to an ancestor is a loop too, and would include all siblings of `directory`.
        if any(is_under(real, earlier) or is_under(earlier, real) for earlier in entered):
            continue
        entered.append(real)
        if found_links is not None and start != directory:
            found_links.append(start)
        pending = [start]
        while pending:
            current = pending.pop()
            if current.lower() in skipped:
                continue
            try:
                files, subdirectories, links = lister(current, suffix)
            except FileNotFoundError, NotADirectoryError:
                continue
            except OSError as error:
                if unreadable is not None:
                    unreadable[current] = error
                continue
            found += files
            pending += subdirectories
            for link in links:
                if os.path.isdir(link):
                    starts.append(link)
                elif found_links is not None:
                    found_links.append(link)
        starts.sort()
    return sorted(found)
