"""GET /v1/models"""

from typing import Literal

from plangate.core import clock
from plangate.core.ids import time_of
from plangate.core.models import Output
from plangate.web.routing import Router
from plangate_planner.caller import HOST, Caller

router = Router()


class ListedModel(Output):
    id: str
    object: Literal["model"] = "model"
    created: int
    owned_by: Literal["plangate"] = "plangate"


class ModelList(Output):
    object: Literal["list"] = "list"
    data: list[ListedModel]


@router.get("/v1/models", HOST)
def models(caller: Caller) -> ModelList:
    """The names to ask for: accepted_models or else the active profile's model, and the named models."""
    profile = caller.resolve_profile(None)
    created = time_of(profile.id) // clock.SECOND
    names = caller.with_named_models(caller.accepted_models or [profile.target.model])
    return ModelList(data=[ListedModel(id=name, created=created) for name in names])
