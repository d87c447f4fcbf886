"""The relay receives calls only at the URL that the user set."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.live.support import HUD, make_source, open_editor

URL_KEY = "Sharq.RemoteHotReload.SessionMcpUrl"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.calls.append((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
        roster = json.dumps({"clients": [{"playerGuid": "p1"}, {"playerGuid": "p2"}]})
        self.send_response(200 if self.path == "/mcp" else 307)
        self.send_header("Location", "/mcp")
        self.end_headers()
        self.wfile.write(json.dumps({"result": {"content": [{"type": "text", "text": roster}]}}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def relay():
    with HTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.calls = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_updates_reach_each_player_of_the_relay(relay, tmp_path):
    address = f"http://127.0.0.1:{relay.server_port}"
    with open_editor(tmp_path / "Game", {HUD: make_source("<Label/>", style=".a { top: 0; }")}) as editor:
        editor.enter_play_mode()
        editor.call_method("EditorPrefs.SetString", URL_KEY, f"{address}/mcp")
        editor.save_file(HUD, make_source("<Box/>", style=".a { top: 1px; }"))
        editor.wait_until(lambda: len(relay.calls) == 5)
        assert {(call["jsonrpc"], call["method"]) for _, call in relay.calls} == {("2.0", "tools/call")}
        roster, *calls = (call["params"] for _, call in relay.calls)
        assert roster["name"] == "session.client_roster"
        assert [(call["name"], call["arguments"]["playerGuid"]) for call in calls] == [
            (f"client.hotreload_{kind}", player) for player in ("p1", "p2") for kind in ("uss", "template")
        ]
        sheet = calls[0]["arguments"]
        assert (sheet["className"], sheet["suffix"], sheet["ussText"].splitlines()[-1]) == (
            "Hud",
            ".g.uss",
            ".a { top: 1px; }",
        )
        assert json.loads(calls[1]["arguments"]["templateXml"])["class"] == "Hud"

        # A redirect is a failure, which is reported. With the address cleared nothing is sent.
        relay.calls.clear()
        editor.call_method("EditorPrefs.SetString", URL_KEY, f"{address}/moved")
        editor.save_file(HUD, make_source("<Image/>"))
        editor.wait_until(lambda: any("UIB4003" in text for text in editor.take_warnings_and_errors()))
        editor.call_method("EditorPrefs.SetString", URL_KEY, "")
        editor.save_file(HUD, make_source("<Button/>"))
        # Deliveries are ordered, so any call for the previous edit would precede those for this one.
        editor.call_method("EditorPrefs.SetString", URL_KEY, f"{address}/mcp")
        editor.save_file(HUD, make_source("<Toggle/>"))
        editor.wait_until(lambda: sum("Toggle" in json.dumps(call) for _, call in relay.calls) == 2)
        assert [path for path, _ in relay.calls] == ["/moved", "/mcp", "/mcp", "/mcp"]
