"""POST /v1/messages"""

from typing import Literal

from starlette.responses import Response

from plangate.providers.contract import Json
from plangate.providers.messages import MESSAGES
from plangate.providers.messages.replies import error_body
from plangate.providers.messages.requests import MessagesRequest
from plangate.web.routing import Router
from plangate_planner.caller import HOST, Caller
from plangate_planner.conversation import Relayed, converse

router = Router(error_body)


class MessagesReply(Relayed):
    type: Literal["message"]
    content: list[Json]
    stop_reason: str


@router.post("/v1/messages", HOST, returns=MessagesReply)
async def create_message(caller: Caller, body: MessagesRequest) -> Response:
    """Anthropic's Messages, answered by the active profile or a named model."""
    return await converse(caller, "messages", MESSAGES, error_body)
