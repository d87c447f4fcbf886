"""Generates the files that do not depend on a document: the runtime types, and the initial user style sheet."""

import re
from functools import cache
from textwrap import indent

from bridge.sui.analysis.csharp import ALLOW_DUPLICATE_TYPES
from bridge.sui.data import read_csharp
from bridge.sui.headers import create_file_with_header
from bridge.sui.results import File, FileKind

RUNTIME_OWNER = "uibridge-runtime"
SUPPORT_OWNER = "uibridge-support"

_USINGS = """using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.Json.Serialization;
using Sandbox;
using Sandbox.UI;
"""


@cache
def create_runtime_file() -> File:
    """Return the types that the UI Designer 1.5 also declares. Generated code compiles against either declaration."""
    methods = indent(re.sub(r"(?m)^(?=\w)", "public static ", read_csharp("converters")), "    ")
    types = f"{read_csharp('designer_types')}\npublic static class SuiBuiltinConverters\n{{\n{methods}}}\n"
    return _create_file("SuiRuntime.g.cs", RUNTIME_OWNER, f"\nnamespace SboxUiDesigner.Runtime;\n\n{types}")


@cache
def create_support_file() -> File:
    """Return uibridge's own types, which each assembly with generated code declares for itself."""
    types = read_csharp("wrapper", "panels", "inputs", "values")
    body = f"using SboxUiDesigner.Runtime;\n\nnamespace UiBridge.Sui;\n\n{types}"
    return _create_file("SuiSupport.g.cs", SUPPORT_OWNER, body)


def _create_file(name: str, owner: str, body: str) -> File:
    text = f"{ALLOW_DUPLICATE_TYPES}\n{_USINGS}{body}"
    return create_file_with_header(name, FileKind.CS, text, source="uibridge", owner=owner, version="1")


def create_sidecar_text(view_name: str) -> str:
    return (
        "// Your own styles. No compile changes this file.\n"
        "// To override a generated rule, nest the selectors as the generated sheet does.\n"
        f"{view_name} {{\n}}\n"
    )
