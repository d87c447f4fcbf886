"""Finds the C# that a generated namespace under `Game` breaks: `Game.IsPlaying` then names that namespace."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from bridge.catalogue.sbox import GAME_CLASS_HIDDEN
from bridge.diagnostics import Diagnostic
from bridge.projects.cache import Cache
from bridge.projects.reading import read_bytes
from bridge.projects.sbox.cache import open_table, scan_files
from bridge.projects.sbox.code_files import CodeFile
from bridge.projects.sbox.scan import is_in_library
from bridge.sui.results import Interface

if TYPE_CHECKING:
    from tree_sitter import Node

# The public static members of Sandbox.Game.
_MEMBERS = """ActiveScene AppId ChangeScene CheatsEnabled Close Cookies CreateWebSurface Disconnect Ident InGame
IsClosing IsEditor IsMainMenuVisible IsPaused IsPlaying IsRecordingVideo IsRunningInVR IsRunningOnHandheld Language Load
Music Overlay PhysicsTrace Random SceneTrace SetRandomSeed SteamId TakeHighResScreenshot TakeScreenshot TypeLibrary"""
_ACCESS = re.compile(rb"\bGame\s*\.\s*(%b)\b" % "|".join(_MEMBERS.split()).encode())
_NAME = re.compile(rb"\bGame\b")
_NAMESPACES = ("namespace_declaration", "file_scoped_namespace_declaration")


class _Use(NamedTuple):
    line: int
    column: int
    member: str


def find_hidden_game_uses(
    root: str, interfaces: list[Interface], code_files: Mapping[str, CodeFile], cache: Cache
) -> Iterator[Diagnostic]:
    """Yield a warning for the first broken use in each of the project's own C# files."""
    cause = next((each for each in interfaces if each.namespace.partition(".")[0] == "Game"), None)
    if cause is None:
        return
    paths = [
        path
        for path, file in code_files.items()
        if not file.owner and not is_in_library(path) and path.lower().endswith(".cs")
    ]
    table = open_table(cache, "game", lambda row: (int(row[0]), _Use._make(row[1]) if row[1] else None))
    for path, use in scan_files(table, root, paths, _find_first_use).items():
        if use:
            details = {"member": use.member, "namespace": cause.namespace, "document": cause.path}
            yield GAME_CLASS_HIDDEN.create_diagnostic(path, use.line, use.column, **details)


def _find_first_use(path: str) -> _Use | None:
    source = (read_bytes(path) or b"").removeprefix(b"\xef\xbb\xbf")
    candidates = list(_ACCESS.finditer(source))
    if not candidates:
        return None
    # Imported here, since few projects have such a use and the parser is slow to load.
    import tree_sitter
    import tree_sitter_c_sharp

    tree = tree_sitter.Parser(tree_sitter.Language(tree_sitter_c_sharp.language())).parse(source).root_node
    identifiers = {match.start(): tree.descendant_for_byte_range(*match.span()) for match in _NAME.finditer(source)}
    if any(node and _is_declaration(node) for node in identifiers.values()):
        return None
    for match in candidates:
        node = identifiers[match.start()]
        if node and _is_unqualified(node) and not _resolves_to_sandbox(node):
            line_start = source.rfind(b"\n", 0, match.start()) + 1
            column = len(source[line_start : match.start()].decode(errors="replace")) + 1
            return _Use(source.count(b"\n", 0, line_start) + 1, column, match[1].decode())
    return None


def _is_declaration(node: Node) -> bool:
    """Whether `node` names a type, a member, a variable or an alias that the file declares."""
    parent = node.parent
    if parent is None or parent.type in _NAMESPACES or parent.child_by_field_name("name") != node:
        return False
    return parent.type.endswith(("_declaration", "_declarator", "parameter", "using_directive"))


def _is_unqualified(node: Node) -> bool:
    parent = node.parent
    is_access = node.type == "identifier" and parent is not None and parent.type == "member_access_expression"
    return is_access and parent is not None and parent.child_by_field_name("expression") == node


def _resolves_to_sandbox(node: Node) -> bool:
    """C# searches each enclosing namespace and its usings before the global namespace, which has `Game`."""
    ancestor = node
    while ancestor.parent:
        ancestor = ancestor.parent
        if ancestor.type in _NAMESPACES and (name := ancestor.child_by_field_name("name")):
            members = (ancestor.child_by_field_name("body") or ancestor).children
            usings = [[part.text for part in each.named_children] for each in members if each.type == "using_directive"]
            if (name.text or b"").partition(b".")[0] == b"Sandbox" or [b"Sandbox"] in usings:
                return True
    return False
