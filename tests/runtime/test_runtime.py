"""The runtime's API, driven from C# as the editor and a release player compile it."""

from pathlib import Path

from tests.support.unity import assemblies
from tests.support.unity.scenarios import create_csharp_tests

_NEWEST_SOURCES = sorted(Path(__file__).parent.glob("*.cs"))
_SOURCES = [path for path in _NEWEST_SOURCES if path.name != "PanelRendererTests.cs"]
_NEWEST_VERSION = (6000, 7, 1)

test_in_the_editor = create_csharp_tests(*_SOURCES, defines=assemblies.EDITOR)
test_in_a_release_player = create_csharp_tests(*_SOURCES, defines=assemblies.PLAYER)
test_on_the_newest_unity = create_csharp_tests(
    *_NEWEST_SOURCES, defines=assemblies.get_defines("development", _NEWEST_VERSION), version=_NEWEST_VERSION
)
