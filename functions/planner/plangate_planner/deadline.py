"""When a call must end: at the profile's timeout, or before API Gateway or Lambda cuts it off."""

import math
import time
from dataclasses import dataclass
from typing import Self

from plangate.core import clock
from plangate.core.config import SETTLE_MARGIN_SECONDS
from plangate.core.errors import Code, PlangateError
from plangate.profiles.resolution import ResolvedProfile
from plangate.providers.contract import ProviderError
from plangate_planner.caller import Caller


@dataclass(frozen=True, slots=True)
class Deadline:
    at: int
    monotonic: float
    seconds: float
    set_by: str

    @classmethod
    def of(cls, caller: Caller, profile: ResolvedProfile) -> Self:
        request, now = caller.request, time.monotonic()
        limits = [(profile.timeout_seconds, "the profile's timeout_seconds")]
        config = request.services.config
        # A gateway that streams limits only silence, and a plain call is silent to its end.
        is_streamed = config.gateway_streams and request.document.get("stream") is True
        if request.through_gateway and config.gateway_call_seconds and not is_streamed:
            call = "a call that is not streamed" if config.gateway_streams else "it"
            gateway_seconds = request.started + config.gateway_call_seconds - now
            limits.append((gateway_seconds, f"all that API Gateway leaves for {call}"))
        if request.function_ends:
            function_seconds = request.function_ends - SETTLE_MARGIN_SECONDS - now
            limits.append((function_seconds, "all that the function's timeout leaves for it"))
        seconds, set_by = min(limits)
        if seconds <= 0:
            message = "Too little time was left to call the provider."
            raise PlangateError(Code.PLANNER_UNAVAILABLE, message, retryable=True)
        return cls(clock.now() + round(seconds * clock.SECOND), now + seconds, seconds, set_by)

    def seconds_left(self, caller: Caller) -> float:
        """Raises if the call is no longer worth making."""
        if caller.request.has_left:
            code, message = Code.REQUEST_TIMEOUT, "The Host had gone, so the provider was not called."
        elif (left := self.monotonic - time.monotonic()) > 0:
            return left
        else:
            code = Code.PLANNER_UNAVAILABLE
            message = "Reserving took all of the call's time, so the provider was not called."
        raise ProviderError(code, message, cause=message, may_be_billed=False, transient=True)

    def explain(self, failure: Exception) -> Exception:
        if not isinstance(failure, ProviderError) or failure.code is not Code.PROVIDER_TIMEOUT:
            return failure
        message = f"The provider did not answer within {round(self.seconds, 1):g} s, which is {self.set_by}."
        return ProviderError(Code.PROVIDER_TIMEOUT, message, cause=message, may_be_billed=True)


def seconds_until_cut_off(caller: Caller) -> float:
    """Until API Gateway or Lambda gives up on the request."""
    request, gateway_seconds = caller.request, caller.request.services.config.gateway_timeout_seconds
    gateway_ends = (
        request.started + gateway_seconds if request.through_gateway and gateway_seconds else math.inf
    )
    return min(gateway_ends, request.function_ends or math.inf) - time.monotonic()
