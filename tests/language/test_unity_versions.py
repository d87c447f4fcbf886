"""Diagnostics for features that the project's Unity version lacks."""

import pytest

from bridge.cli import main
from tests.language.support import make_mounted_test
from tests.sharq.support import assert_reports, compile_text, strip_markers, wrap_in_template

# The markup, its diagnostic, the last version without the feature, and the first with it.
CASES = [
    ("<Vector3Field «is-delayed»/>", "SHQ1601", (6000, 2, 15), (6000, 3, 0)),
    ('<RectField :«isDelayed»="On"/>', "SHQ1601", (6000, 0, 87), (6000, 3, 0)),
    ("<FloatField «support-expressions»/>", "SHQ1601", (6000, 2, 15), (6000, 3, 0)),
    ("<TextField «hide-soft-keyboard»/>", "SHQ1601", (6000, 0, 72), (6000, 0, 73)),
    ("<IntegerField «hide-soft-keyboard»/>", "SHQ1601", (6000, 1, 17), (6000, 3, 11)),
    ('<Label :«PostProcessTextVertices»="null"/>', "SHQ1601", (6000, 1, 17), (6000, 2, 0)),
    ('<TabView @«tab-closed»="Go"/>', "SHQ1601", (6000, 0, 37), (6000, 0, 38)),
    ('<Box usage-hints="«DynamicColor, LargePixelCoverage»"/>', "SHQ1601", (6000, 2, 15), (6000, 3, 0)),
    ('<Meter usage-hints="«DynamicPostProcessing»"/>', "SHQ1601", (6000, 2, 15), (6000, 3, 0)),
    ('<Box :style="{ «aspectRatio»: 2 }"/>', "SHQ1601", (6000, 2, 15), (6000, 3, 0)),
    ("<«MaskField»/>", "SHQ1602", (6000, 4, 12), (6000, 5, 0)),
    ("<«UnityEngine.UIElements.GUIDField»/>", "SHQ1602", (6000, 3, 31), (6000, 4, 0)),
    ('<Box style="«-unity-slice-type»: tiled"/>', "SHQ1603", (6000, 0, 45), (6000, 0, 46)),
    ('<Box style="«aspect-ratio»: 16 / 9"/>', "SHQ1603", (6000, 2, 15), (6000, 3, 0)),
    ('<Box style="«gap»: 4px"/>', "SHQ1603", (6000, 6, 12), (6000, 7, 0)),
    ('<Box style="display: «grid»"/>', "SHQ1603", (6000, 6, 12), (6000, 7, 0)),
    ('<Box style="background-image: «linear-gradient»(red, blue)"/>', "SHQ1603", (6000, 6, 12), (6000, 7, 0)),
]


@pytest.mark.parametrize(("markup", "code", "old_version", "new_version"), CASES, ids=[case[0] for case in CASES])
def test_an_unavailable_feature_is_located(markup, code, old_version, new_version):
    old = assert_reports(wrap_in_template(markup), code, unity_version=old_version)
    assert f"requires Unity {'.'.join(map(str, new_version))}," in old.diagnostics[0].message
    text = strip_markers(wrap_in_template(markup))[0]
    new, unknown = compile_text(text, unity_version=new_version), compile_text(text)
    assert new.diagnostics == []
    assert code not in [diagnostic.code for diagnostic in unknown.diagnostics]
    for other in (unknown, old) if old.code else (unknown,):
        assert (other.code, other.sheets) == (new.code, new.sheets)


def test_a_style_edit_is_checked_against_the_version():
    source = "<template><Box/></template><style>.a {{ {} }}</style>"
    first = compile_text(source.format("top: 0"), unity_version=(6000, 0, 0))
    edited = source.format("«filter»: blur(2px)")
    assert assert_reports(edited, "SHQ1603", previous=first.summary, unity_version=(6000, 0, 0)).code is None


def test_an_editor_control_of_the_same_name_is_not_reported():
    source = "<template><Box><MaskField/></Box></template><script>using UnityEditor.UIElements;</script>"
    assert_reports(source, unity_version=(6000, 0, 0))


def test_the_build_reads_the_project_version(tmp_path, capsys):
    for directory in ("Assets/SusUI", "ProjectSettings"):
        (tmp_path / directory).mkdir(parents=True)
    (tmp_path / "Assets/SusUI/Hud.sharq").write_text("<template><Vector2Field is-delayed/></template>")
    exit_codes = []
    for version in ("6000.3.0f1", "6000.0.58f2"):
        (tmp_path / "ProjectSettings/ProjectVersion.txt").write_text(f"m_EditorVersion: {version}\r\n")
        exit_codes.append(main(["build", str(tmp_path)]))
    assert exit_codes == [0, 1]
    assert "Hud.sharq(1,25): error SHQ1601" in capsys.readouterr().err


def test_the_obsolete_pointer_stationary_event_is_unknown():
    compiled = compile_text(wrap_in_template('<Box @pointerstationary="Go"/>'))
    assert [diagnostic.severity for diagnostic in compiled.diagnostics] == ["error"]


test_a_vertex_post_processor_can_be_bound = make_mounted_test(
    '<Label name="a" :PostProcessTextVertices="Wave"/><Label name="b" :post-process-text-vertices="_ => Count++"/>',
    "public int Count; void Wave(TextElement.GlyphsEnumerable glyphs) => Count += 10;",
    """
    ui.Q<Label>("a").PostProcessTextVertices(default);
    ui.Q<Label>("b").PostProcessTextVertices(default);
    Equal(11, ui.Count);
    """,
)
