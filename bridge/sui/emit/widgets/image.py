"""Image: a panel with a background image."""

from bridge.sui.emit.declarations import add_image_styles
from bridge.sui.emit.widget import Widget

WIDGET = Widget("Image", add_styles=add_image_styles)
