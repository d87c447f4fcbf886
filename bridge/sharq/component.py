"""One `.sharq` file. Each part is parsed lazily, so a style edit parses only the styles."""

from functools import cached_property
from unicodedata import normalize

from xxhash import xxh3_64_hexdigest

from bridge.diagnostics import Reporter, Source
from bridge.sharq.csharp.script import Script, is_valid_script, read_script
from bridge.sharq.interface import build_interface
from bridge.sharq.parse.markup import Tag, scan_template
from bridge.sharq.parse.sections import Section, Sections, split_sections
from bridge.sharq.results import Interface, Options, SectionHashes, qualify_name


class Component:
    def __init__(self, path: str, text: str, options: Options) -> None:
        """`text` has LF line ends and no byte order mark."""
        self.source = Source(path, text)
        self.options = options
        # macOS may store a file name decomposed, but keyboards type the composed form.
        self.name = normalize("NFC", path.rpartition("/")[2].rpartition(".")[0])
        self.qualified_name = qualify_name(options.namespace, self.name)
        self.reporter = Reporter(self.source)
        """The diagnostics of the parts parsed so far."""

    @cached_property
    def sections(self) -> Sections:
        return split_sections(self.reporter, is_valid_script)

    @cached_property
    def root(self) -> Tag | None:
        template = self.sections.template
        return scan_template(template.content, self.reporter) if template else None

    @cached_property
    def script(self) -> Script:
        return read_script([section.content for section in self.sections.scripts], self.reporter)

    @cached_property
    def interface(self) -> Interface:
        """Available, possibly incomplete, even when the file has errors."""
        interface = build_interface(self.name, self.options, self.root, self.script)
        if self.root is None and not self.reporter.has_failed:
            interface["is_empty"] = True
        return interface

    @cached_property
    def section_hashes(self) -> SectionHashes:
        template, scripts, styles = self.sections
        return SectionHashes(
            self._hash_sections([template] if template else []),
            self._hash_sections(scripts),
            self._hash_sections(styles),
        )

    def _hash_sections(self, sections: list[Section]) -> str:
        text = self.source.text
        content = "\0".join([text[section.tag.start : section.content.end] for section in sections])
        return xxh3_64_hexdigest(content.encode()) if sections else ""
