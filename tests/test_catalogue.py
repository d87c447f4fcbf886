"""All diagnostic text is in bridge/catalogue, and each code has one meaning."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.support.diagnostics_page import load_catalogue

PACKAGE = Path(__file__).parents[1] / "bridge"
_REPORTING_CALL = re.compile(r"diagnostic|report|error$", re.IGNORECASE)
_TWO_WORDS = re.compile(r"[A-Za-z]{2,} [a-z]{2,}")


def find_prose_arguments(source):
    """Return the string literals of several words in the keyword arguments of calls that create a diagnostic."""
    return [
        node.value
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and _REPORTING_CALL.search(ast.unparse(call.func))
        for keyword in call.keywords
        for node in ast.walk(keyword.value)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and _TWO_WORDS.search(node.value)
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('reporter.add_diagnostic(MESSAGE, span, reason="it is missing")', ["it is missing"]),
        ('MESSAGE.create_diagnostic(path, reason=f"{name} is a {kind}" if kind else "no such name")', ["no such name"]),
        ('reporter.add_diagnostic(MESSAGE, span, names=", ".join(names), terminator="-->")', []),
    ],
)
def test_prose_is_detected(source, expected):
    assert find_prose_arguments(source) == expected


def test_no_prose_is_passed_into_a_message():
    paths = [path for path in PACKAGE.rglob("*.py") if path.parent.name != "catalogue"]
    assert [(path.name, text) for path in paths for text in find_prose_arguments(path.read_bytes())] == []


def test_each_code_has_one_base_message():
    messages = [message for _, group in load_catalogue() for message in group]
    base_counts = Counter(message.code for message in messages if not message.is_variant)
    assert {message.code for message in messages if base_counts[message.code] != 1} == set()
