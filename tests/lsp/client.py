"""An LSP client that shares no code with the server, so that it converts positions independently."""

import json
import queue
import re
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

REPO = Path(__file__).resolve().parents[2]
CURSOR = "‸"
TIMEOUT_SECONDS = 60
_LINE_END = re.compile(r"\r\n|\r|\n")
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Client:
    """Runs `uibridge lsp`. Any error reply, error message or output on standard error fails the caller."""

    def __init__(self, encoding="utf-16", snippets=True):
        self.encoding = encoding
        self._stderr_file = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, "-m", "bridge", "lsp"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr_file,
            cwd=REPO,
        )
        self._messages = queue.SimpleQueue()
        self._request_count = 0
        self.published = {}
        """The last diagnostics notification for each URI."""
        threading.Thread(target=self._read_messages, daemon=True).start()
        capabilities = {
            "general": {"positionEncodings": [encoding]},
            "textDocument": {"completion": {"completionItem": {"snippetSupport": snippets}}},
        }
        self.initialize_result = self.send_request(
            "initialize", {"processId": None, "rootUri": None, "capabilities": capabilities}
        )
        self.send_notification("initialized", {})

    def __enter__(self):
        return self

    def __exit__(self, exception_type, *_):
        with self.process, self._stderr_file:
            try:
                if exception_type is None:
                    self.send_request("shutdown", None)
                    self.send_notification("exit", None)
                    self.process.wait(TIMEOUT_SECONDS)
                    assert (self.process.returncode, self._read_stderr()) == (0, "")
            finally:
                self.process.kill()

    def _read_stderr(self):
        self._stderr_file.seek(0)
        return self._stderr_file.read().decode()

    def _read_messages(self):
        stream, length = self.process.stdout, 0
        while line := stream.readline():
            if line.startswith(b"Content-Length:"):
                length = int(line.split()[1])
            elif line == b"\r\n":
                self._messages.put(stream.read(length))
        self._messages.put(None)

    def _send_message(self, message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive_message(self):
        body = self._messages.get(timeout=TIMEOUT_SECONDS)
        assert body is not None, self._read_stderr()
        message = json.loads(body)
        assert "error" not in message, self._read_stderr()[-2000:]
        assert message.get("method") != "window/showMessage", message
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        return message

    def send_notification(self, method, params):
        self._send_message({"method": method, "params": params})

    def send_request(self, method, params):
        self._request_count += 1
        self._send_message({"id": self._request_count, "method": method, "params": params})
        while (message := self.receive_message()).get("id") != self._request_count:
            pass
        return message["result"]

    def open_document(self, path, text=None):
        """`path` may be a URI. Without `text`, the buffer has the file's."""
        return Buffer(self, path, path.read_bytes().decode() if text is None else text)

    def count_units(self, text):
        codec, size = _CODECS[self.encoding]
        return len(text.encode(codec, "surrogatepass")) // size

    def to_position(self, text, offset):
        lines = _LINE_END.split(text[:offset])
        return {"line": len(lines) - 1, "character": self.count_units(lines[-1])}

    def to_offset(self, text, position):
        """Raise if `position` is not a character boundary in `text`."""
        start = [0, *(end.end() for end in _LINE_END.finditer(text))][position["line"]]
        line = _LINE_END.split(text[start:], maxsplit=1)[0]
        return start + [self.count_units(line[:length]) for length in range(len(line) + 1)].index(position["character"])

    def to_slice(self, text, lsp_range):
        return slice(self.to_offset(text, lsp_range["start"]), self.to_offset(text, lsp_range["end"]))


class Buffer:
    """An open document. `CURSOR` in its text marks the position of requests."""

    def __init__(self, client, path, text):
        self.client = client
        self.uri = path if isinstance(path, str) else path.as_uri()
        self.version = 0
        self._set_text(text)
        client.published.pop(self.uri, None)
        item = {"uri": self.uri, "languageId": "sharq", "version": self.version, "text": self.text}
        client.send_notification("textDocument/didOpen", {"textDocument": item})

    def _set_text(self, text):
        self.cursor, self.text = text.find(CURSOR), text.replace(CURSOR, "")
        self.version += 1

    def change_text(self, text):
        self._set_text(text)
        document = {"uri": self.uri, "version": self.version}
        self.client.send_notification(
            "textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": self.text}]}
        )
        return self

    def close_document(self):
        """Wait until the server has closed it, so that no earlier notification reaches a new buffer of this URI."""
        self.client.send_notification("textDocument/didClose", {"textDocument": {"uri": self.uri}})
        assert self.send_document_request("documentSymbol") == []

    def wait_for_diagnostics(self, until=lambda diagnostics: True):
        """Wait until the diagnostics of the current version satisfy `until`, and return them."""
        published = self.client.published
        while published.get(self.uri, {}).get("version") != self.version or not until(
            published[self.uri]["diagnostics"]
        ):
            self.client.receive_message()
        return published[self.uri]["diagnostics"]

    def send_document_request(self, method, **params):
        return self.client.send_request(f"textDocument/{method}", {"textDocument": {"uri": self.uri}, **params})

    def request_at_cursor(self, method, **params):
        return self.send_document_request(method, position=self.client.to_position(self.text, self.cursor), **params)

    def request_completions(self, **params):
        """Return the completion items by label, in display order."""
        items = (self.request_at_cursor("completion", **params) or {"items": []})["items"]
        return {item["label"]: item for item in sorted(items, key=lambda item: item["sortText"])}

    def wait_for_completions(self, until):
        """Repeat the completion request until its items satisfy `until`."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not until(items := self.request_completions()):
            assert time.monotonic() < deadline, list(items)

    def get_range_text(self, lsp_range):
        return self.text[self.client.to_slice(self.text, lsp_range)]

    def apply_edit(self, edit):
        span = self.client.to_slice(self.text, edit["range"])
        return self.text[: span.start] + edit["newText"] + self.text[span.stop :]
