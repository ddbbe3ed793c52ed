"""One call of a Host on the wire: the request for each route, and what its reply amounts to."""

import http.client
import json
import re
import select
from dataclasses import dataclass, field

# Each route, and whether it streams.
FORMS = [("decide", False)] + [
    (route, s) for route in ("chat", "messages", "responses") for s in (False, True)
]
NO_ANSWER = "no answer"

_PATIENCE_SECONDS = 30
_SCHEMA = {"type": "object", "properties": {}}
_FUNCTION = {"name": "back", "parameters": _SCHEMA}
_ROUTES = {
    "chat": ("/v1/chat/completions", "messages", {"type": "function", "function": _FUNCTION}),
    "messages": ("/v1/messages", "messages", {"name": "back", "input_schema": _SCHEMA}),
    "responses": ("/v1/responses", "input", {"type": "function", **_FUNCTION}),
}
_LAST_EVENT = re.compile(rb'\[DONE\]|"type": ?"(message_stop|response\.completed)"')


@dataclass(frozen=True, slots=True)
class Reply:
    error: dict | None = None
    # What the official SDKs would do. They do not repeat a stream that has begun.
    invites_retry: bool = False
    replayed: bool = False
    decision_id: str = ""
    # The markers that the model's text and tool call held.
    echoes: frozenset = field(default_factory=frozenset)
    # It said that the settlement was written.
    acknowledged: bool = False


def request(route, streams, marker, task, text):
    """The ledger keeps the marker as the requested model, or else as the task."""
    if route == "decide":
        body = {"user_prompt": text, "tools": [_FUNCTION], "task_id": marker}
        return "/v1/planner/decide", json.dumps(body).encode(), {}
    path, history, tool = _ROUTES[route]
    body = {"model": marker, history: [{"role": "user", "content": text}], "tools": [tool], "stream": streams}
    return path, json.dumps(body).encode(), {"x-plangate-task-id": task}


class Line:
    """A calling thread's connections, one to each server."""

    def __init__(self, cloud):
        self._cloud, self._connections = cloud, {}

    def post(self, url, path, body, headers, hangs_up=None):
        """`hangs_up` is asked every 20 ms until the reply begins."""
        if url not in self._connections:
            # Or they would add up to more than the database proxy's `select` can take.
            for gone in self._connections.keys() - {server.url for server in self._cloud.servers}:
                self._connections.pop(gone).close()
            address = url.removeprefix("http://")
            self._connections[url] = http.client.HTTPConnection(address, timeout=_PATIENCE_SECONDS)
        connection, response = self._connections[url], None
        try:
            connection.request("POST", path, body, headers)
            while hangs_up and not select.select([connection.sock], [], [], 0.02)[0]:
                if hangs_up():
                    raise TimeoutError
            response = connection.getresponse()
            content = response.read()
        except (OSError, http.client.HTTPException):
            connection.close()
            return Reply({"code": NO_ANSWER}, invites_retry=response is None)
        return _read(response, content)


def _read(response, content):
    if "event-stream" in response.getheader("content-type"):
        last = content.rpartition(b"data: ")[2]
        document = {} if _LAST_EVENT.search(last) else {"error": json.loads(last)["error"]}
    else:
        document = json.loads(content)
    if error := document.get("error"):
        return Reply(error, invites_retry=response.getheader("x-should-retry") == "true")
    return Reply(
        replayed=bool(response.getheader("idempotent-replayed")),
        # With its quote, since the id of an item can end in "dec_0".
        decision_id=re.search(rb'"(dec_\w+)', content)[1].decode(),
        echoes=frozenset(re.findall(r"echo-(\w+)", content.decode())),
        acknowledged=bool(document.get("budget")),
    )
