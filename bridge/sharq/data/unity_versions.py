"""The Unity 6 releases that have each version-dependent element, member and USS property."""

import os
from functools import cache
from typing import Literal, NamedTuple

import orjson

type UnityVersion = tuple[int, int, int]
type FeatureKind = Literal["elements", "members", "uss", "ussValues"]


class Availability(NamedTuple):
    first_versions: tuple[UnityVersion, ...]
    """The last entry covers every later release. An earlier entry covers only its own release line."""

    def includes_version(self, version: UnityVersion) -> bool:
        *backports, mainline = self.first_versions
        return version >= mainline or any(version >= first and version[:2] == first[:2] for first in backports)

    def format_versions(self, version: UnityVersion) -> dict[str, str]:
        """Return a diagnostic's `version`, and its `required_version`: the nearest later one that has the feature."""
        required_version = next(first for first in self.first_versions if first > version)
        return {"version": ".".join(map(str, version)), "required_version": ".".join(map(str, required_version))}


@cache
def load_availability(kind: FeatureKind) -> dict[str, Availability]:
    """Return each feature's availability by name. A member's name is `DeclaringType.member`."""
    with open(os.path.join(os.path.dirname(__file__), "unity-versions.json"), "rb") as file:
        table: dict[str, list[str]] = orjson.loads(file.read())[kind]
    return {name: Availability(tuple(map(parse_version, versions))) for name, versions in table.items()}


def is_unavailable(availability: Availability | None, version: UnityVersion | None) -> bool:
    """Return False if `availability` is None (every release has the feature) or `version` is None (unknown)."""
    return availability is not None and version is not None and not availability.includes_version(version)


def parse_version(text: str) -> UnityVersion:
    major, minor, patch = map(int, text.split("."))
    return major, minor, patch
