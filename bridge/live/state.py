"""Matches the UI state that was captured before a domain reload to the trees that are built after it."""

from collections import defaultdict, deque
from collections.abc import Iterator
from operator import itemgetter
from typing import TypedDict


class StateEntry(TypedDict):
    """A host, such as a document or a window, or an element that can have state. Plain containers are omitted."""

    id: int
    type: str
    name: str
    rowKey: str
    """The keys of the enclosing `v-for` rows."""
    containerName: str
    """The name of the nearest named container."""
    fingerprint: str
    """Distinguishes similar siblings: static classes, label, and initial prop values."""
    propTypes: dict[str, str]
    """The type of each prop that can be restored."""
    props: dict[str, object]
    """The values that the player or the game has set."""
    view: dict[str, object]
    """The element's `field`, `scroll` and `focus` state, if any."""
    children: list[StateEntry]


class RestoreCommand(TypedDict):
    """The state to assign to the entry `id` of the new capture."""

    id: int
    props: dict[str, object]
    view: dict[str, object]


# From most to least specific. Type, name and row key must always be equal. Entries with equal keys match in order.
_MATCH_KEYS = [
    itemgetter("type", "name", "rowKey", *optional_fields)
    for optional_fields in (("containerName", "fingerprint"), ("fingerprint",), ("containerName",), ())
]


def _match_entries(
    old_entries: list[StateEntry], new_entries: list[StateEntry]
) -> Iterator[tuple[StateEntry, StateEntry]]:
    for get_key in _MATCH_KEYS:
        candidates_by_key: dict[object, deque[StateEntry]] = defaultdict(deque)
        for entry in new_entries:
            candidates_by_key[get_key(entry)].append(entry)
        unmatched_entries, matched_ids = [], set()
        for entry in old_entries:
            if candidates := candidates_by_key[get_key(entry)]:
                matched_ids.add(candidates[0]["id"])
                yield entry, candidates.popleft()
            else:
                unmatched_entries.append(entry)
        old_entries, new_entries = unmatched_entries, [entry for entry in new_entries if entry["id"] not in matched_ids]


def _find_stateful_ids(entries: list[StateEntry]) -> Iterator[int]:
    for entry in entries:
        if entry["props"] or entry["view"]:
            yield entry["id"]
        yield from _find_stateful_ids(entry["children"])


class SavedState:
    """A capture that is restored incrementally, as its trees are rebuilt. Each entry is restored once."""

    def __init__(self, roots: list[StateEntry]) -> None:
        self._roots = roots
        self._pending_ids = set(_find_stateful_ids(roots))

    @property
    def has_pending_state(self) -> bool:
        return bool(self._pending_ids)

    def take_restore_commands(self, new_roots: list[StateEntry]) -> list[RestoreCommand]:
        """Return a command for each pending entry that matches an entry of `new_roots`, and mark it as restored."""
        return list(self._build_restore_commands(self._roots, new_roots))

    def _build_restore_commands(
        self, old_entries: list[StateEntry], new_entries: list[StateEntry]
    ) -> Iterator[RestoreCommand]:
        for old, new in _match_entries(old_entries, new_entries):
            props = {}
            if old["id"] in self._pending_ids:
                self._pending_ids.remove(old["id"])
                compatible_names = {name for name, _ in old["propTypes"].items() & new["propTypes"].items()}
                props = {name: value for name, value in old["props"].items() if name in compatible_names}
                yield {"id": new["id"], "props": props, "view": old["view"]}
            # Restored props can change which children exist, so the children are matched in the next capture.
            if not props:
                yield from self._build_restore_commands(old["children"], new["children"])
