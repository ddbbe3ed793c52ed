"""Writes the OpenAPI document from both functions' route tables: `python -m plangate_cli.openapi`."""

import inspect
import json
import re
from importlib.metadata import version
from typing import Any

from pydantic import Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from plangate.core.errors import Code
from plangate.core.models import Output
from plangate.providers.contract import Json
from plangate.web.http import Response
from plangate.web.routing import PUBLIC, Route
from plangate_admin.access.cookies import SESSION_COOKIE
from plangate_admin.app import app as admin_app
from plangate_admin.console.routes import DOCUMENT_PATH
from plangate_admin.guard import SIGNED_IN, needs_session
from plangate_planner.app import app as planner_app
from plangate_planner.caller import HOST, TASK_HEADER
from plangate_planner.idempotency import MAX_KEY_LENGTH


class Error(Output):
    code: Code
    message: str
    request_id: str
    retryable: bool
    details: Json = Field(
        description="Depends on the code. For invalid_request, `fields` names each problem."
    )


class ErrorReply(Output):
    error: Error


def _header(description: str, **schema: Any) -> Json:
    return {"description": description, "schema": {"type": "string", **schema}}


_SECURITY_SCHEMES = {
    "hostToken": {"type": "http", "scheme": "bearer", "description": "A Host's token."},
    "apiToken": {"type": "http", "scheme": "bearer", "description": "From POST /v1/api-tokens."},
    "session": {"type": "apiKey", "in": "cookie", "name": SESSION_COOKIE, "description": "Set at sign-in."},
    "csrfToken": {
        "type": "apiKey",
        "in": "header",
        "name": "X-CSRF-Token",
        "description": "Sent at sign-in.",
    },
}
_IDEMPOTENCY_KEY = {"name": "Idempotency-Key", "in": "header"} | _header(
    "A repeat with the same key and body gets the first call's answer, and is not charged again.",
    maxLength=MAX_KEY_LENGTH,
)
_TASK_ID = {"name": TASK_HEADER, "in": "header"} | _header(
    "The task that this call belongs to.", maxLength=200
)
_CONVERSATIONS = ("/v1/chat/completions", "/v1/messages", "/v1/responses")
_REQUEST_HEADERS = {path: [_IDEMPOTENCY_KEY, _TASK_ID] for path in ("/v1/planner/decide", *_CONVERSATIONS)}
_ERROR_HEADERS = {
    "x-should-retry": _header("The same as `retryable`.", enum=["true", "false"]) | {"required": True},
    "Retry-After": _header("The seconds to wait, where that is known.", type="integer"),
}
# Replies that are not JSON, or not always.
_OTHER_REPLIES = {
    "/metrics": "text/plain",
    "/streamz": "text/event-stream",
    **dict.fromkeys(_CONVERSATIONS, "text/event-stream"),
    "/v1/usage/export": "text/csv",
    "/v1/decisions/{decision_id}/screenshot": "image/*",
}
_ID = {"type": "string", "pattern": "^[A-Za-z0-9_-]{1,100}$"}


class _Schemas(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def documented_routes() -> list[Route]:
    """Every route but the Console's files."""
    routes = [*planner_app.routes, *admin_app.routes]
    return [route for route in routes if route.path != "/" and not route.path.startswith("/console")]


def build_document() -> Json:
    routes = documented_routes()
    models = {(ErrorReply, "serialization"): None} | {
        use: None for route in routes for use in _models(route).values()
    }
    found, shared = TypeAdapter.json_schemas(
        [(model, mode, TypeAdapter(model)) for model, mode in models],  # type: ignore[misc]
        ref_template="#/components/schemas/{model}",
        schema_generator=_Schemas,
    )
    components = shared["$defs"]
    paths: dict[str, Json] = {}
    queries = set()
    for route in routes:
        schemas = {part: found[use] for part, use in _models(route).items()}
        if "query" in schemas:
            queries.add(name := schemas["query"]["$ref"].rpartition("/")[2])
            schemas["query"] = components[name]
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    error_content = {"application/json": {"schema": found[ErrorReply, "serialization"]}}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Plangate",
            "version": version("plangate"),
            "description": "The routes for Hosts and for administrators. `security` names the scope needed.",
        },
        "paths": paths,
        "components": {
            "securitySchemes": _SECURITY_SCHEMES,
            "responses": {
                "Error": {"description": "An error.", "headers": _ERROR_HEADERS, "content": error_content}
            },
            "schemas": {name: schema for name, schema in components.items() if name not in queries},
        },
    }


def _models(route: Route) -> dict[str, tuple[Any, JsonSchemaMode]]:
    uses: dict[str, tuple[Any, JsonSchemaMode]] = {
        part: (route.hints[part], "validation") for part in ("query", "body") if part in route.hints
    }
    reply = route.returns or route.hints["return"]
    if reply not in (Response, type(None)):
        uses["reply"] = (reply, "serialization")
    return uses


def _operation(route: Route, schemas: dict[str, Json]) -> Json:
    summary, _, description = (inspect.getdoc(route.endpoint) or "").partition("\n\n")
    names = re.findall(r"\{(\w+)\}", route.path)
    in_path = [{"name": name, "in": "path", "required": True, "schema": _ID} for name in names]
    in_query = _query_parameters(schemas["query"]) if "query" in schemas else []
    error = {"$ref": "#/components/responses/Error"}
    operation = {
        "operationId": route.endpoint.__name__,
        "tags": ["decisions" if route in planner_app.routes else route.endpoint.__module__.split(".")[1]],
        "summary": summary,
        "description": description,
        "parameters": [*in_path, *in_query, *_REQUEST_HEADERS.get(route.path, [])],
        "requestBody": "body" in schemas and {"required": True, "content": _json(schemas["body"])},
        "responses": {str(route.status): _success(route, schemas.get("reply")), "4XX": error, "5XX": error},
    }
    return {key: value for key, value in operation.items() if value} | {"security": _security(route)}


def _query_parameters(query: Json) -> list[Json]:
    parameters = []
    for name, field in query.get("properties", {}).items():
        # A query string has no null: a parameter is left out instead.
        schema = {key: value for key, value in field.items() if value is not None}
        choices = [choice for choice in schema.pop("anyOf", [{}]) if choice != {"type": "null"}]
        schema |= choices[0] if len(choices) == 1 else {"anyOf": choices}
        required = name in query.get("required", [])
        parameters.append({"name": name, "in": "query", "required": required, "schema": schema})
    return parameters


def _success(route: Route, reply: Json | None) -> Json:
    content = _json(reply) if reply else {}
    if route.path in _OTHER_REPLIES:
        content[_OTHER_REPLIES[route.path]] = {}
    if not content and route.status != 204:
        raise ValueError(f"{route.method} {route.path} builds its own Response, so it needs `returns`.")
    return {"description": "Done."} | ({"content": content} if content else {})


def _security(route: Route) -> list[Json]:
    if route.access == PUBLIC:
        return []
    if route.access == HOST:
        return [{"hostToken": []}]
    scopes = [] if route.access == SIGNED_IN else [str(route.access)]
    session: Json = {"session": scopes} | ({} if route.method == "GET" else {"csrfToken": []})
    return [session] if needs_session(route) else [{"apiToken": scopes}, session]


def _json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}


if __name__ == "__main__":
    DOCUMENT_PATH.write_text(json.dumps(build_document(), indent=2) + "\n")
