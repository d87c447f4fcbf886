from tests.lsp.project import make_source, write_project


def test_completion_omits_features_unavailable_in_the_unity_version(client, tmp_path):
    sources = write_project(tmp_path)
    (tmp_path / "ProjectSettings/ProjectVersion.txt").write_text("m_EditorVersion: 6000.0.20f1\n")
    buffer = client.open_document(sources / "Page.sharq", "")
    for markup, available, unavailable in [
        ("<Vector2Field ‸ />", "label", "is-delayed"),
        ("<TabView @‸ />", "active-tab-changed", "tab-closed"),
        ('<Box usage-hints="‸" />', "DynamicColor", "LargePixelCoverage"),
        ('<Box style="‸" />', "width", "aspect-ratio"),
        ('<Box :style="{ ‸ }" />', "width", "filter"),
    ]:
        completions = buffer.change_text(make_source(markup)).request_completions()
        assert (available in completions, unavailable in completions) == (True, False), markup
    buffer.close_document()
