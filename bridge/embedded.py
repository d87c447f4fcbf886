"""The entry point of embedded Python. An editor calls `publish` once, after it has started pythonnet."""

from importlib import import_module

from System import AppDomain, Func, String

from bridge.host import handle


def publish() -> None:
    """Store `handle` in the AppDomain's data, as a framework delegate type, which remains valid after a reload."""
    # Load native libraries now: if one conflicts with the editor's, the editor falls back to the child process.
    for module in ("tree_sitter", "tree_sitter_c_sharp", "watchdog.observers"):
        import_module(module)
    AppDomain.CurrentDomain.SetData("uibridge.handle", Func[String, String](handle))
