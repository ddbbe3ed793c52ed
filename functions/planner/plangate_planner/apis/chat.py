"""POST /v1/chat/completions"""

from typing import Literal

from starlette.responses import Response

from plangate.providers.chat import CHAT
from plangate.providers.chat.requests import ChatRequest
from plangate.providers.contract import Json
from plangate.web.routing import Router
from plangate_planner.caller import HOST, Caller
from plangate_planner.conversation import Relayed, converse

router = Router()


class ChatCompletion(Relayed):
    object: Literal["chat.completion"]
    created: int
    choices: list[Json]


@router.post("/v1/chat/completions", HOST, returns=ChatCompletion)
async def chat_completion(caller: Caller, body: ChatRequest) -> Response:
    """OpenAI's Chat Completions, answered by the active profile or a named model."""
    return await converse(caller, "chat", CHAT)
