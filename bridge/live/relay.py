"""Sends messages to players through a JSON-RPC relay. There is no default URL: the user must set one."""

from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

import orjson

from bridge.catalogue.live import RELAY_CALL_FAILED, RELAY_CONNECTION_FAILED, RELAY_HTTP_ERROR, RELAY_URL_INVALID
from bridge.diagnostics import Diagnostic, Message
from bridge.live.messages import SHEET_MESSAGE_NAME, TEMPLATE_MESSAGE_NAME, PlayerMessage

_TIMEOUT_SECONDS = 3
_TOOLS_BY_MESSAGE_NAME = {
    SHEET_MESSAGE_NAME: "client.hotreload_uss",
    TEMPLATE_MESSAGE_NAME: "client.hotreload_template",
}
_HEADERS = {"Content-Type": "application/json", "Accept": "application/json"}


class _RelayError(Exception):
    def __init__(self, message: Message, **details: object) -> None:
        self.diagnostic = message.create_diagnostic("uibridge", **details)
        super().__init__(self.diagnostic)


class Relay:
    """Sends messages in order on a worker thread, so that an unreachable relay never blocks the editor."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, "uibridge relay")
        self._deliveries: list[Future[Diagnostic | None]] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._deliveries)

    def send_messages(self, url: str, messages: list[PlayerMessage]) -> None:
        self._deliveries.append(self._executor.submit(_deliver_messages, url, messages))

    def take_diagnostics(self) -> list[Diagnostic]:
        """Remove the completed deliveries, and return the diagnostics of those that failed."""
        diagnostics = []
        while self._deliveries and self._deliveries[0].done():
            if diagnostic := self._deliveries.pop(0).result():
                diagnostics.append(diagnostic)
        return diagnostics


def _deliver_messages(url: str, messages: list[PlayerMessage]) -> Diagnostic | None:
    try:
        for guid in dict.fromkeys(_find_player_guids(_call_tool(url, "session.client_roster", {}))):
            for message in messages:
                _call_tool(url, _TOOLS_BY_MESSAGE_NAME[message["name"]], {"playerGuid": guid, **message["arguments"]})
    except _RelayError as error:
        return error.diagnostic
    except (OSError, HTTPException, ValueError) as error:
        return RELAY_CONNECTION_FAILED.create_diagnostic("uibridge", url=url, error=error)
    return None


def _call_tool(url: str, tool: str, arguments: Mapping[str, str | None]) -> object:
    address = urlsplit(url)
    if address.scheme not in ("http", "https") or not address.hostname:
        raise _RelayError(RELAY_URL_INVALID, url=url)
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
    # Unlike urllib, http.client follows no redirect and uses no proxy, so only `url` receives the source code.
    connection_type = HTTPSConnection if address.scheme == "https" else HTTPConnection
    with closing(connection_type(address.hostname, address.port, timeout=_TIMEOUT_SECONDS)) as connection:
        connection.request("POST", address._replace(scheme="", netloc="").geturl(), orjson.dumps(request), _HEADERS)
        response = connection.getresponse()
        if response.status != 200:
            raise _RelayError(RELAY_HTTP_ERROR, url=url, status=response.status, status_text=response.reason)
        body = orjson.loads(response.read())
    if isinstance(body, dict) and body.get("error"):
        raise _RelayError(RELAY_CALL_FAILED, url=url, tool=tool, error=body["error"])
    return body


def _find_player_guids(value: object) -> Iterator[str]:
    """Yield each `playerGuid` in `value`. A tool's result is often JSON inside a string."""
    match value:
        case {"playerGuid": str(guid)}:
            yield guid
        case dict() | list():
            for item in value.values() if isinstance(value, dict) else value:
                yield from _find_player_guids(item)
        case str() if value.lstrip().startswith(("{", "[")):
            with suppress(orjson.JSONDecodeError):
                yield from _find_player_guids(orjson.loads(value))
