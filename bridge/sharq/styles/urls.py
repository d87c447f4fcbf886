"""Rewrites asset URLs. Unity resolves a relative URL against the generated sheet, not against the source file."""

import posixpath
import re

_SCHEME = re.compile(r"[A-Za-z][\w+.-]*:")
_UNITY_SCHEMES = ("project:", "unity-theme:")
_PATH_AND_SUFFIX = re.compile(r"([^?#]*)(.*)", re.DOTALL)
_PERCENT_ESCAPES = str.maketrans({"%": "%25", "#": "%23", "?": "%3F"})
_STRING_ESCAPES = str.maketrans({'"': '\\"', "\\": "\\\\", "\n": "\\a ", "\r": "\\d ", "\f": "\\c "})


def is_relative(url: str) -> bool:
    return url[:1] not in ("", "/", "?") and not _SCHEME.match(url)


def is_external(url: str) -> bool:
    """Return whether `url` points outside the project, as a web address or a Windows drive does."""
    return bool(_SCHEME.match(url)) and not url.startswith(_UNITY_SCHEMES)


def to_project_url(url: str, asset_path: str) -> str:
    """Resolve the relative `url` against `asset_path`, and return a URL that is valid in any sheet."""
    path, suffix = _PATH_AND_SUFFIX.findall(url)[0]
    source_directory = posixpath.dirname(asset_path).translate(_PERCENT_ESCAPES)
    path = posixpath.normpath(posixpath.join("/", source_directory, path))
    # In a URL without a scheme, Unity treats a query as part of the file name.
    return f"project://database{path}{suffix}" if "%" in path or suffix.startswith("?") else path + suffix


def to_css_string(text: str) -> str:
    return f'"{text.translate(_STRING_ESCAPES)}"'
