"""uibridge: a compiler for game UI that lives inside the Unity and s&box editors."""

__version__ = "0.1.0"
