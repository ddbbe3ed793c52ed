"""A decision: a prompt, a screenshot and tools go in, and one checked tool call comes out."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from plangate.core.errors import Code, PlangateError, invalid_field
from plangate.core.models import Input, Label
from plangate.core.parsing import parse_json
from plangate.providers.contract import MAX_CREDIBLE_TOKENS, Call, Json, Message, Reply, Target, Tool
from plangate.providers.image_views import ImageText
from plangate.providers.images import Image, read_image

MAX_TOOLS = 128
MODEL_FAILED = "The provider reported that the model failed to finish."

_CALL_ONE_TOOL = "Reply by calling exactly one of the tools."
_UNUSABLE_ENDINGS = {
    "length": "The model's output reached the cap, so it may be cut off. Raise max_output_tokens.",
    "content_filter": "The model or the provider's filter refused the request.",
    "error": MODEL_FAILED,
}


def object_schema(schema: dict[str, object] | None) -> dict[str, object]:
    """A tool's parameters as every protocol requires them, also for a tool that takes none."""
    if schema and schema.get("type", "object") != "object":
        raise ValueError('must be a JSON Schema whose type is "object"')
    required = (schema or {}).get("required") or []
    if not isinstance(required, list) or not all(isinstance(name, str) for name in required):
        raise ValueError("must list its required arguments by name")
    return {"type": "object", **schema} if schema else {"type": "object", "properties": {}}


ToolName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{1,128}$")]
OutputCap = Annotated[int, Field(ge=1, le=MAX_CREDIBLE_TOKENS)]


class ToolDefinition(Input):
    name: ToolName
    description: str | None = None
    parameters: Annotated[Json, AfterValidator(object_schema)]


class DecideRequest(Input):
    system_prompt: str | None = None
    user_prompt: str
    screenshot_base64: ImageText | None = Field(None, description="PNG, JPEG, WebP or GIF.")
    tools: list[ToolDefinition] = Field(min_length=1, max_length=MAX_TOOLS)
    max_output_tokens: OutputCap | None = Field(None, description="Can only lower the profile's cap.")
    task_id: Label | None = None

    @staticmethod
    def image_places(document: dict[str, object]) -> list[tuple[dict[str, object], str]]:
        return [(document, "screenshot_base64")]

    @model_validator(mode="after")
    def _is_answerable(self) -> Self:
        if len({tool.name for tool in self.tools}) < len(self.tools):
            raise invalid_field("tools", "two tools have the same name")
        if not self.user_prompt.strip():
            raise invalid_field("user_prompt", "must not be blank")
        return self

    def to_call(self, target: Target, output_cap: int) -> Call:
        instructions = [self.system_prompt, _CALL_ONE_TOOL if target.tool_choice == "auto" else None]
        system = "\n\n".join(text for text in instructions if text and text.strip())
        messages = [Message("system", [system])] if system else []
        return Call(
            messages=[*messages, Message("user", [*self._screenshots(), self.user_prompt])],
            max_output_tokens=min(self.max_output_tokens or output_cap, output_cap),
            tools=[Tool(tool.name, tool.description, tool.parameters) for tool in self.tools],
            tool_choice=target.tool_choice,
        )

    def _screenshots(self) -> list[Image]:
        try:
            return [] if self.screenshot_base64 is None else [read_image(self.screenshot_base64)]
        except ValueError as error:
            raise invalid_field("screenshot_base64", str(error)) from None


def read_decision(call: Call, reply: Reply) -> tuple[str, dict[str, object]]:
    """The first tool call's name and arguments. A doubtful one is refused, never repaired."""
    if problem := _UNUSABLE_ENDINGS.get("length" if reply.reached_cap(call) else reply.finish_reason):
        raise PlangateError(Code.INVALID_DECISION, problem)
    if not reply.tool_calls:
        raise PlangateError(Code.INVALID_DECISION, "The model replied without calling a tool.")
    chosen = reply.tool_calls[0]
    tool = next((tool for tool in call.tools if tool.name == chosen.name), None)
    if tool is None:
        raise PlangateError(Code.INVALID_DECISION, "The model called a tool that was not offered.")
    try:
        arguments = parse_json(chosen.arguments)
    except PlangateError:
        raise PlangateError(Code.INVALID_DECISION, "The model's arguments are not a JSON object.") from None
    if any(name not in arguments for name in tool.parameters.get("required") or []):
        raise PlangateError(Code.INVALID_DECISION, "The model left out an argument that the tool requires.")
    return tool.name, arguments
