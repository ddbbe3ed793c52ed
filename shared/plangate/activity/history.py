"""The decision history: what was asked and answered, clipped and encrypted. Screens are kept apart."""

from collections.abc import Iterable
from itertools import takewhile

from plangate.core import clock
from plangate.core.models import Output
from plangate.providers.contract import Call, Message, Reply
from plangate.providers.images import Image
from plangate.providers.replies import encodable

HISTORY_RETENTION = 7 * clock.DAY
MAX_DECISIONS_PER_HOST = 1000
MAX_TEXT_LENGTH = 4000
_MAX_LISTED = 8


class Screenshot(Output):
    media_type: str
    width: int
    height: int
    size_bytes: int


def history_content(call: Call, reply: Reply | None) -> dict[str, object]:
    """What was new in the step: all that followed the model's last turn, and its reply."""
    earlier = call.messages[:-1] if call.messages[-1].role == "assistant" else call.messages  # A prefill.
    new = list(takewhile(lambda message: message.role != "assistant", reversed(earlier)))[::-1]
    images = [part for message in new for part in message.parts if isinstance(part, Image)][-_MAX_LISTED:]
    content: dict[str, object] = {
        "user_prompt": _text(message for message in new if message.role == "user"),
        "tool_results": [_text([message]) for message in new if message.role == "tool"][:_MAX_LISTED],
        "screenshots": [{name: getattr(image, name) for name in Screenshot.model_fields} for image in images],
    }
    if reply is not None:
        calls = reply.tool_calls[:_MAX_LISTED]
        content["reply_text"] = _clip(reply.text)
        content["reasoning"] = _clip(reply.reasoning) or None
        content["tool_calls"] = [{"name": _clip(c.name), "arguments": _clip(c.arguments)} for c in calls]
        content["finish_reason"] = reply.finish_reason
    return content


def _text(messages: Iterable[Message]) -> str:
    return _clip("\n".join(part for message in messages for part in message.parts if isinstance(part, str)))


def _clip(text: str) -> str:
    """Agents put the goal first and the screen's state last, so the middle goes."""
    half = MAX_TEXT_LENGTH // 2
    return encodable(text if len(text) <= MAX_TEXT_LENGTH else f"{text[:half]}…{text[1 - half :]}")
