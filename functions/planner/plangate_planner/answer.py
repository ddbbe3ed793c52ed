"""What the flow hands back to a route."""

from dataclasses import dataclass
from typing import Any

from plangate.providers.contract import Reply, Usage


@dataclass(frozen=True, slots=True, repr=False)
class Answer:
    content: dict[str, Any]
    # The Host's balance after settling. None if not asked for, not written, or the Host is gone.
    budget: dict[str, Any] | None
    replayed: bool = False

    @property
    def headers(self) -> dict[str, str]:
        return {"idempotent-replayed": "true"} if self.replayed else {}


def charged_usage(reply: Reply, bound_tokens: int, output_cap: int) -> Usage:
    """The reported usage, or else the whole bound."""
    return reply.usage or Usage(bound_tokens - output_cap, 0, 0, output_cap)
