"""The protocol between an editor and Python: a JSON request, and a JSON reply that lists what the editor must do."""

from bridge.host.dispatch import handle

__all__ = ["handle"]
