"""A target is one set of source and output directories: the project's own, or a package's."""

import os
from typing import NamedTuple

from xxhash import xxh3_64_hexdigest

from bridge.catalogue.build import (
    INVALID_DIRECTORY,
    INVALID_RESOURCES_SUFFIX,
    NO_SOURCE_DIRECTORY,
    OUTPUT_CONTAINS_SOURCES,
    OUTPUT_INSIDE_SOURCES,
    OUTPUT_NOT_COMPILED,
    OUTPUT_OUTSIDE_ASSETS,
    OUTPUT_SHARED,
    SOURCES_NOT_A_DIRECTORY,
)
from bridge.diagnostics import Diagnostic, Message
from bridge.projects.index import ListingCache, get_compiler_fingerprint
from bridge.projects.paths import (
    find_files_recursively,
    get_relative_path,
    is_hidden,
    is_really_inside,
    is_under,
    join_path,
    resolve_setting_path,
)
from bridge.projects.results import BuildError
from bridge.projects.unity.editor_version import read_unity_version
from bridge.projects.unity.file_names import ASSEMBLY_DEFINITION, ASSEMBLY_REFERENCE, GENERATED, SOURCE
from bridge.projects.unity.migration import LEGACY_SUFFIXES
from bridge.projects.unity.packages import RUNTIME_PACKAGE, AssetPaths, read_dependencies
from bridge.projects.unity.settings import (
    CONFIG_NAME,
    DESCRIPTOR_NAME,
    RESOURCES_ENDING,
    Settings,
    read_config,
    read_descriptor,
)
from bridge.sharq.results import Options

SCANNED_SUFFIXES = (SOURCE, *GENERATED, *LEGACY_SUFFIXES, ASSEMBLY_DEFINITION, ASSEMBLY_REFERENCE, DESCRIPTOR_NAME)


class Layout(NamedTuple):
    """The output directories of a target."""

    generated: str
    resources: str


class Target(NamedTuple):
    id: str
    """The asset path of the directory that contains the settings file."""
    display_name: str
    root_directory: str
    """The disk path of that directory."""
    settings_path: str
    """The asset path of the settings file."""
    sources: tuple[str, ...]
    layout: Layout
    options: Options
    key: str
    """Differs whenever the same source could give other files."""
    is_package: bool
    is_in_assets: bool
    sheets_in_generated: bool
    is_watched: bool


class Targets:
    """Every target of a project, read from its settings files."""

    def __init__(self, paths: AssetPaths, listings: ListingCache, is_package: bool) -> None:
        self.paths = paths
        self.all: list[Target] = []
        self.diagnostics: list[Diagnostic] = []
        self.skipped: list[str] = []
        """The directories of invalid settings files."""
        self.files: list[str] = []
        """The files with `SCANNED_SUFFIXES` in Assets and writable packages, outside the project's own output."""
        self.is_package = is_package
        self._unity_version = read_unity_version(paths.root)
        self.config_path = resolve_setting_path(paths.assets, CONFIG_NAME)
        self.config = read_config(self.config_path, f"Assets/{os.path.basename(self.config_path)}")
        if self.config.values["CommitGenerated"] is None:
            # A clone without its generated classes opens in Safe Mode, where the package cannot generate them.
            self.config.values["CommitGenerated"] = self._has_runtime_package()
        if not is_package:
            self.diagnostics += self.config.diagnostics
            if not self.config.is_valid:
                return
            self._add_project(paths.assets)
        skip = [directory for target in self.all for directory in target.layout]
        if not is_package:
            self.files += find_files_recursively(paths.assets, SCANNED_SUFFIXES, skip, lister=listings)
            for path in [path for path in self.files if path[-1] in "nN"]:
                if os.path.basename(path).lower() == DESCRIPTOR_NAME:
                    self._add_package(path, None)
            skip.append(paths.root)
        for package in paths.packages:
            self.files += find_files_recursively(package.directory, SCANNED_SUFFIXES, skip, lister=listings)
            if os.path.lexists(path := resolve_setting_path(package.directory, DESCRIPTOR_NAME)):
                self._add_package(path, package.name)

    @property
    def are_usable(self) -> bool:
        """False while `sus.config.json` has errors. Nothing may be written or deleted then."""
        return self.is_package or self.config.is_valid

    def _has_runtime_package(self) -> bool:
        is_embedded = any(package.name == RUNTIME_PACKAGE for package in self.paths.packages)
        return is_embedded or RUNTIME_PACKAGE in read_dependencies(join_path(self.paths.root, "Packages/manifest.json"))

    def _is_in_assets(self, directory: str) -> bool:
        # Tools that clone a project for multiplayer tests make Assets itself a link.
        boundaries = () if self.is_package else (self.paths.root, self.paths.assets)
        return is_under(directory, self.paths.assets) and any(is_really_inside(directory, each) for each in boundaries)

    def can_write_in(self, directory: str) -> bool:
        package = self.paths.find_package(directory)
        return is_really_inside(directory, package.directory) if package else self._is_in_assets(directory)

    def _add_project(self, assets: str) -> None:
        config, root = self.config, self.paths.root
        values = config.values
        sources, generated, resources = (
            resolve_setting_path(root, values[key])
            for key in ("SharqDirectory", "GeneratedDirectory", "ResourcesDirectory")
        )
        try:
            if not is_under(sources, root):
                raise self._create_error(config, "SharqDirectory", INVALID_DIRECTORY, sources)
            self._check_output(config, "GeneratedDirectory", generated, None)
            self._check_output(config, "ResourcesDirectory", resources, None)
            if is_under(sources, generated):
                raise self._create_error(config, "GeneratedDirectory", OUTPUT_CONTAINS_SOURCES, generated)
            if _complete_resources_path(resources) != resources:
                raise self._create_error(config, "ResourcesDirectory", INVALID_RESOURCES_SUFFIX, resources)
        except BuildError as error:
            self._skip_target(assets, error)
            return
        if values["SharqDirectory"] != "Assets/SusUI" and not os.path.isdir(sources):
            self.diagnostics.append(
                config.create_diagnostic(
                    NO_SOURCE_DIRECTORY, "SharqDirectory", directory=self.paths.to_asset_path(sources)
                )
            )
        options = Options(validate=values["EnableValidation"], strict_v_for_key=values["StrictVForKey"])
        self._add_target(assets, "Assets", (sources,), Layout(generated, resources), options, config, False, True)

    def _add_package(self, path: str, package_name: str | None) -> None:
        root_directory = os.path.dirname(path)
        boundary = None if package_name is None else root_directory
        try:
            descriptor = read_descriptor(path, self.paths.to_asset_path(path))
            values = descriptor.values
            sources = tuple(dict.fromkeys(resolve_setting_path(root_directory, each) for each in values["sources"]))
            generated = resolve_setting_path(root_directory, values["generated"])
            layout = Layout(
                generated,
                _complete_resources_path(resolve_setting_path(root_directory, values["resources"] or generated)),
            )
            for source in sources:
                if not is_under(source, boundary or self.paths.root):
                    raise self._create_error(descriptor, "sources", INVALID_DIRECTORY, source)
                if not os.path.isdir(source):
                    raise self._create_error(descriptor, "sources", SOURCES_NOT_A_DIRECTORY, source)
                if is_under(generated, source):
                    raise self._create_error(descriptor, "generated", OUTPUT_INSIDE_SOURCES, generated)
            for key, directory in layout._asdict().items():
                self._check_output(descriptor, key, directory, boundary)
        except BuildError as error:
            self._skip_target(root_directory, error)
            return
        self.diagnostics += descriptor.diagnostics
        # The project's settings do not apply, so that a package builds to the same bytes in any project.
        options = Options(values["namespace"], tuple(values["usings"]))
        name = values["displayName"] or package_name or os.path.basename(root_directory)
        self._add_target(root_directory, name, sources, layout, options, descriptor, True, package_name is None)

    def _check_output(self, settings: Settings, key: str, directory: str, package: str | None) -> None:
        if package is None and not (self.can_write_in(directory) and is_under(directory, self.paths.root)):
            raise self._create_error(settings, key, OUTPUT_OUTSIDE_ASSETS, directory)
        if package is not None and not _is_inside(directory, package):
            raise self._create_error(settings, key, INVALID_DIRECTORY, directory)
        relative_path = get_relative_path(directory, package or self.paths.root).lower()
        is_ignored = any(is_hidden(part) or part == "cvs" for part in relative_path.split("/"))
        if is_ignored or is_under(relative_path, "assets/streamingassets"):
            raise self._create_error(settings, key, OUTPUT_NOT_COMPILED, directory)
        if directory.lower() in (each.lower() for other in self.all for each in other.layout):
            raise self._create_error(settings, key, OUTPUT_SHARED, directory)

    def _create_error(self, settings: Settings, key: str, message: Message, directory: str) -> BuildError:
        return BuildError(
            settings.create_diagnostic(message, key, key=key, directory=self.paths.to_asset_path(directory))
        )

    def _skip_target(self, root_directory: str, error: BuildError) -> None:
        self.skipped.append(root_directory)
        self.diagnostics.append(error.diagnostic)

    def _add_target(
        self,
        root_directory: str,
        display_name: str,
        sources: tuple[str, ...],
        layout: Layout,
        options: Options,
        settings: Settings,
        is_package: bool,
        is_in_assets: bool,
    ) -> None:
        options = options._replace(
            output_directory=self.paths.to_asset_path(layout.generated), unity_version=self._unity_version
        )
        sheets_in_generated = not is_package or settings.values["uss"] == "generated"
        key = repr((options, get_compiler_fingerprint("sharq"), layout, is_package, sheets_in_generated))
        self.all.append(
            Target(
                id=self.paths.to_asset_path(root_directory),
                display_name=display_name,
                root_directory=root_directory,
                settings_path=settings.source.path,
                sources=sources,
                layout=layout,
                options=options,
                key=xxh3_64_hexdigest(key.encode()),
                is_package=is_package,
                is_in_assets=is_in_assets,
                sheets_in_generated=sheets_in_generated,
                is_watched=not is_package or settings.values["watch"],
            )
        )


def _complete_resources_path(directory: str) -> str:
    """A player loads sheets only from `Resources/SusRuntime`, so append whatever `directory` lacks of that."""
    if directory.lower().endswith(f"/{RESOURCES_ENDING}".lower()):
        return directory
    return resolve_setting_path(
        directory, "SusRuntime" if directory.lower().endswith("/resources") else RESOURCES_ENDING
    )


def _is_inside(directory: str, boundary: str) -> bool:
    return directory.startswith(join_path(boundary, "")) and is_really_inside(directory, boundary)
