"""SnapStart: the slow parts of a first decision are done once, before Lambda takes its snapshot.

Every instance is a copy of that snapshot, so it holds no connection, credential or key.
"""

import os
import random
import ssl
from collections.abc import Iterator
from typing import get_args

from pydantic import BaseModel
from sqlalchemy import Dialect

from plangate.core import aws
from plangate.db.batch import BatchBuilder, Statement, compiled
from plangate.ledger import end, reserve
from plangate.providers.contract import ProviderType
from plangate.providers.sender import gateway_http
from plangate.services import process_services
from plangate_planner import caller, tasks
from plangate_planner.app import app

_BATCHES: tuple[BatchBuilder, ...] = (
    caller._lookup,
    tasks._lookup,
    reserve.reserve_batch,
    end.outcome_batch,
)


def register_hooks() -> None:
    # Lambda's runtime provides this module.
    from snapshot_restore_py import (  # type: ignore[import-not-found]
        register_after_restore,
        register_before_snapshot,
    )

    register_before_snapshot(warm_up)
    register_after_restore(renew)


def warm_up() -> None:
    for provider_type in get_args(ProviderType):
        gateway_http(provider_type)
    aws.preload("secretsmanager")
    for route in app.routes:
        _ = route.hints
    for model in _own_models(BaseModel):
        model.model_rebuild()
    compile_batches(process_services().db.store.batch_dialect)


def compile_batches(dialect: Dialect) -> list[Statement]:
    return [statement for build in _BATCHES for statement in compiled(build, (), dialect)]


def renew() -> None:
    random.seed()
    ssl.RAND_add(os.urandom(48), 48)
    aws.client.cache_clear()
    process_services().db.close()


def _own_models(base: type[BaseModel]) -> Iterator[type[BaseModel]]:
    """The SDKs define thousands more, which no decision uses."""
    for model in base.__subclasses__():
        if model.__module__.startswith("plangate"):
            yield model
            yield from _own_models(model)
