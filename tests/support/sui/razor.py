"""Reads generated Razor back into a tree. The generator writes one tag a line."""

import json
import re
from dataclasses import dataclass, field

_STRING = r'"(?:[^"\\]|\\.)*"'
_OPENING = re.compile(r"<([\w.]+)(.*?)>(</\1>)?")


@dataclass
class Tag:
    name: str
    attributes: dict
    children: list = field(default_factory=list)

    @property
    def classes(self):
        """Those that it always has."""
        return json.loads(re.search(_STRING, self.attributes.get("class", '""'))[0]).split()

    def get_string_attribute(self, name):
        """An attribute that is one C# string. JSON has the same escapes."""
        return json.loads(self.attributes[name])

    def walk_tree(self):
        yield self
        for child in self.children:
            yield from child.walk_tree()

    def find_by_class(self, class_name):
        (tag_with_class,) = [tag for tag in self.walk_tree() if class_name in tag.classes]
        return tag_with_class


def parse_markup(razor):
    """The `<root>` tag. An attribute's value is its C#, or its text within the quotes that it had."""
    markup = razor[razor.index("\n<root>\n") : razor.index("\n</root>\n")]
    open_tags = [Tag("", {})]
    for line in map(str.strip, markup.split("\n")):
        if line.startswith("</"):
            assert line == f"</{open_tags.pop().name}>"
        elif match := _OPENING.fullmatch(line):
            open_tags[-1].children.append(tag := Tag(match[1], _parse_attributes(match[2])))
            open_tags += [] if match[3] else [tag]
    assert len(open_tags) == 2
    return open_tags[1]


def _parse_attributes(text):
    attributes = {}
    while text:
        match = re.match(r' ([@\w:]+)=(?:("[^"]*")|@\()', text)
        assert match and match[1] not in attributes, text
        end = match.end() if match[2] else _find_closing_bracket(text, match.end())
        attributes[match[1]] = match[2] or text[match.end() : end - 1]
        text = text[end:]
    return attributes


def _find_closing_bracket(text, start):
    depth = 1
    for token in re.compile(rf"{_STRING}|[()]").finditer(text, start):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if not depth:
            return token.end()
    raise AssertionError(f"unclosed expression: {text}")
