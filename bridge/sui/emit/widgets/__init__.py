"""The widget registry. Each module here defines one `WIDGET`; an element type without a module is a plain panel."""

from importlib import import_module
from pkgutil import iter_modules

from bridge.sui.emit.widget import Widget
from bridge.sui.parse.model import ELEMENT_TYPES


def _load_widgets() -> dict[str, Widget]:
    widgets = {name: Widget(name) for name in ELEMENT_TYPES}
    for module in iter_modules(__path__):
        widget: Widget = import_module(f"{__name__}.{module.name}").WIDGET
        if widget.element_type not in widgets:
            raise LookupError(f"Widget '{module.name}' has the type '{widget.element_type}', which ELEMENT_TYPES lacks")
        widgets[widget.element_type] = widget
    return widgets


WIDGETS = _load_widgets()
"""By element type."""
