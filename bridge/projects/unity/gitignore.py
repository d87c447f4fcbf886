"""The `.gitignore` of an output directory. It lists our files by name, since a pattern would hide those of others."""

import re
from collections.abc import Iterable

from bridge.projects.reading import read_bytes
from bridge.projects.unity.file_names import META
from bridge.projects.writer import Writer

_HEADER = b'# uibridge made this. To commit generated files, put "CommitGenerated": true in sus.config.json.'
_OUR_LINE = re.compile(
    rb"# uibridge made this.*|/\.gitignore|(/[^/]+\.g\.(cs|uss)|\*\.(g|sharq|sections)\.\S+)(\.meta)?"
)
_DIRECTORY_LINES = [b"/Resources.meta", b"/Resources/SusRuntime.meta"]


def update_gitignore(writer: Writer, directory: str, file_names: Iterable[str], has_resources: bool = False) -> None:
    """Ignore `file_names` in `directory`; with none, remove our lines. Raises `Refused`.

    `has_resources` also ignores the `.meta` files of the default resources directory.
    """
    path = f"{directory}/.gitignore"
    content = read_bytes(path)
    if content is not None and _HEADER not in content:
        return
    lines = "".join([f"/{name}\n/{name}{META}\n" for name in sorted(file_names)]).encode().splitlines()
    if lines:
        # The list changes with every new component, so committing it would cause merge conflicts.
        lines = [_HEADER, b"/.gitignore", *_DIRECTORY_LINES * has_resources, *lines]
    old_lines = (content or b"").removeprefix(b"\xef\xbb\xbf").splitlines()
    if old_lines == lines:
        return
    own_lines = {b"", *lines, *_DIRECTORY_LINES}
    lines += [line for line in old_lines if line not in own_lines and not _OUR_LINE.fullmatch(line)]
    if not lines:
        writer.delete_file(path)
    elif lines != old_lines:
        writer.write_file(path, b"\n".join(lines) + b"\n")
