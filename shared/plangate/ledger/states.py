"""The life of a reservation."""

from enum import StrEnum

from plangate.core.errors import Code


class State(StrEnum):
    OPEN = "open"  # The call is running, or its process died.
    KEPT = "kept"  # The call failed in a way that the provider may bill.
    SETTLED = "settled"
    ESTIMATED = "estimated"
    RELEASED = "released"
    EXPIRED = "expired"
    FORGIVEN = "forgiven"


HELD = (State.OPEN, State.KEPT)
CHARGED = (State.SETTLED, State.ESTIMATED)
# The error codes of calls that Plangate did not send: it was full, its database failed, or the Host left.
OWN_FAILURES = (Code.OVERLOADED.value, Code.PLANNER_UNAVAILABLE.value, Code.REQUEST_TIMEOUT.value)

# What the caller learns always outranks cleanup's guess, however late it comes.
_UNRESOLVED = (*HELD, State.EXPIRED, State.FORGIVEN)

REACHED_FROM: dict[State, tuple[State, ...]] = {
    State.KEPT: (State.OPEN,),
    State.SETTLED: _UNRESOLVED,
    State.ESTIMATED: _UNRESOLVED,
    State.RELEASED: _UNRESOLVED,
    State.EXPIRED: HELD,
    State.FORGIVEN: (State.EXPIRED,),
}
