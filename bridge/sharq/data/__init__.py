"""Tables of UI Toolkit elements, USS properties and Unity versions."""
