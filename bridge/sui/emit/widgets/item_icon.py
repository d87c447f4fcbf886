"""ItemIcon: an image with interaction states."""

from bridge.sui.emit.declarations import add_image_styles
from bridge.sui.emit.widget import Widget

WIDGET = Widget("ItemIcon", add_styles=add_image_styles, accepts_focus=True)
