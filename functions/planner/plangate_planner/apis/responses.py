"""POST /v1/responses"""

from typing import Literal

from starlette.responses import Response

from plangate.providers.contract import Json
from plangate.providers.responses import RESPONSES
from plangate.providers.responses.requests import ResponsesRequest
from plangate.web.routing import Router
from plangate_planner.caller import HOST, Caller
from plangate_planner.conversation import Relayed, converse

router = Router()


class ResponsesReply(Relayed):
    object: Literal["response"]
    status: Literal["completed", "incomplete"]
    output: list[Json]


@router.post("/v1/responses", HOST, returns=ResponsesReply)
async def create_response(caller: Caller, body: ResponsesRequest) -> Response:
    """OpenAI's Responses, answered by the active profile or a named model. The provider stores nothing."""
    return await converse(caller, "responses", RESPONSES)
