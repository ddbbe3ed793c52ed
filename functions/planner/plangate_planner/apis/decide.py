"""POST /v1/planner/decide"""

from dataclasses import dataclass

from pydantic import Field

from plangate.core.models import Output
from plangate.ledger.balance import Balance
from plangate.profiles.resolution import ResolvedProfile
from plangate.providers.contract import Call, ProviderType, Reply
from plangate.providers.decisions import DecideRequest, read_decision
from plangate.providers.delivery import Delivery
from plangate.providers.preparation import Prepared, prepare
from plangate.web.http import Response
from plangate.web.routing import Router
from plangate_planner.caller import HOST, Caller
from plangate_planner.carryover import recall
from plangate_planner.flow import Question, answer
from plangate_planner.settlement import Attempt, charged_usage
from plangate_planner.tasks import Task

router = Router()


class DecisionUsage(Output):
    input_tokens: int = Field(description="Cached tokens included.")
    output_tokens: int
    total_tokens: int
    estimated: bool = Field(description="The provider reported no usage, so the whole bound was charged.")


class DecideReply(Output):
    decision_id: str
    tool_name: str
    arguments: dict[str, object]
    provider_type: ProviderType
    model: str
    usage: DecisionUsage
    budget: Balance | None = Field(description="Null if the settlement could not be written.")


@dataclass(repr=False)
class _Decide(Question):
    body: DecideRequest
    route = "decide"
    shows_balance = True

    def prepare(self, caller: Caller, profile: ResolvedProfile) -> Prepared:
        call = self.body.to_call(profile.target, profile.max_output_tokens)
        return prepare(call, profile.target, recall(caller, call, profile))

    def task(self, caller: Caller, call: Call) -> Task:
        return Task(self.body.task_id or caller.named_task)

    def read_reply(self, attempt: Attempt, delivery: Delivery, reply: Reply) -> dict[str, object]:
        reservation, call = attempt.reservation, attempt.call
        tool_name, arguments = read_decision(call, reply)
        usage = charged_usage(reply, reservation.bound_tokens, call.max_output_tokens)
        return {
            "decision_id": reservation.id,
            "tool_name": tool_name,
            "arguments": arguments,
            "provider_type": reservation.provider_type,
            "model": reservation.model,
            "usage": {
                "input_tokens": usage.all_input_tokens,
                "output_tokens": usage.output_tokens,
                "total_tokens": usage.total_tokens,
                "estimated": reply.usage is None,
            },
        }


@router.post("/v1/planner/decide", HOST, returns=DecideReply)
async def decide(caller: Caller, body: DecideRequest) -> Response:
    """Ask the active profile's model which tool to call next."""
    result = await answer(caller, _Decide(body))
    response = Response.json({**result.content, "budget": result.budget})
    response.headers.update(result.headers)
    return response
