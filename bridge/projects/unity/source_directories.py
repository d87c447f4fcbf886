"""Detects sources that a build cannot see. Building anyway would delete their output, or omit their classes."""

import os
from collections.abc import Iterable, Sequence

from bridge.catalogue.build import BROKEN_SOURCE_LINK, SOURCE_IN_OUTPUT, SOURCES_MISSING
from bridge.diagnostics import Diagnostic
from bridge.projects.paths import is_broken_link, is_under
from bridge.projects.unity.leftovers import Leftover
from bridge.projects.unity.sources import Sources
from bridge.projects.unity.targets import Target, Targets


def find_source_errors(
    targets: Targets, sources: Sources, target: Target, orphans: Sequence[Leftover], source_paths: Iterable[str]
) -> list[Diagnostic]:
    """`orphans` are the files that a build of `target` would delete; `source_paths` are all `.sharq` files found."""
    to_asset_path = targets.paths.to_asset_path
    uncompiled = [path for path in source_paths if path not in sources.by_path]
    if hidden := [path for path in uncompiled if is_under(path, target.layout.generated)]:
        return [
            SOURCE_IN_OUTPUT.create_diagnostic(to_asset_path(path), directory=to_asset_path(target.layout.generated))
            for path in hidden
        ]
    orphan_sources = {targets.paths.to_disk_path(orphan.origin.source): orphan.path for orphan in reversed(orphans)}
    # A broken link matters only if it is known to have led to sources.
    links = [link for link in sources.links if any(is_under(os.path.dirname(path), link) for path in orphan_sources)]
    if link := next(filter(is_broken_link, [*links, *_get_ancestors(target.sources[0], targets.paths.root)]), None):
        return [BROKEN_SOURCE_LINK.create_diagnostic(to_asset_path(link))]
    if target.is_package or sources.get_files(target):
        return []
    (directory,) = target.sources
    if os.path.isdir(directory):
        # Deleting the last source is fine. Output of another directory means that the setting is wrong.
        evidence = [
            orphan.path
            for orphan in orphans
            if orphan.origin.package_class is None
            and "/" in orphan.origin.source
            and not is_under(targets.paths.to_disk_path(orphan.origin.source), directory)
        ]
    else:
        evidence = [
            path
            for path in uncompiled
            if is_under(path, targets.paths.assets) and not any(is_under(path, skipped) for skipped in targets.skipped)
        ]
        evidence += [orphan.path for orphan in orphans if orphan.origin.package_class is None]
    if not evidence:
        return []
    return [
        targets.config.create_diagnostic(
            SOURCES_MISSING, "SharqDirectory", directory=to_asset_path(directory), evidence=to_asset_path(evidence[0])
        )
    ]


def _get_ancestors(directory: str, root: str) -> Iterable[str]:
    while len(directory) > len(root):
        yield directory
        directory = os.path.dirname(directory)
