"""Components that use every attribute, event and inline style that the compiler knows."""

from bridge.sharq.analysis import literals
from bridge.sharq.data import uitk
from bridge.sharq.styles import load_uss_properties
from tests.sharq.support import compile_text


def _generate_tags():
    for name in uitk.get_control_names().values():
        control = uitk.get_control(name)
        if not control.creatable:
            continue
        common_settings = () if name == "VisualElement" else uitk.get_control("VisualElement").settings
        for key, setting in control.settings.items():
            if key in common_settings:
                continue
            value = "true" if setting.type == "bool" else "new string[0]" if key == "choices" else "(object)null"
            is_asset = literals.is_asset(setting.type) or setting.member == "source"
            yield f'<{name} {key}="a"/>' if is_asset else f'<{name} :{key}="{value}"/>'
            if enum := uitk.find_enum(setting.type):
                yield from (f'<{name} {key}="{member}"/>' for member in enum.members)
        for event, (_, delegate) in control.events.items():
            yield f'<{name} @{event}="{"default" if delegate.startswith("Func") else "Clear()"}"/>'
    yield from (f'<Box @{event}="Clear()"/>' for event in uitk.get_event_types())
    yield from (
        f"<Box :style=\"{{ '{name}': null }}\"/>" for name, entry in load_uss_properties().items() if "istyle" in entry
    )


def create_sources(unity_version):
    """Return `.sharq` texts by class name. They hold each tag that compiles for `unity_version` with no diagnostic."""

    def create_source(tags):
        return "<template><VisualElement>\n" + "\n".join(tags) + "\n</VisualElement></template>"

    tags = list(_generate_tags())
    sources = {}
    # The batch size stays below the limit of diagnostics for one file.
    for start in range(0, len(tags), 150):
        batch = tags[start : start + 150]
        lines = {each.line for each in compile_text(create_source(batch), unity_version=unity_version).diagnostics}
        sources[f"Features{start}"] = create_source(tag for line, tag in enumerate(batch, 2) if line not in lines)
    return sources
