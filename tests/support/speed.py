"""Keeps the tests from idling, and from doing the same work over and over."""

import gc
import os

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.util import LRUCache

# Or each of the processes that the tests start would compile Plangate's source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Some tests wait out real timeouts. A spare worker uses the processor meanwhile."""
    workers = yield
    return workers if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else workers + 1


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Imports make a million objects that never die. Frozen, they are not scanned again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()


class _CompiledStatements(LRUCache):
    """SQLAlchemy's keys start with the dialect object, of which each engine has its own."""

    def get(self, key, default=None):
        return super().get((type(key[0]), *key[1:]), default)

    def __setitem__(self, key, compiled):
        super().__setitem__((type(key[0]), *key[1:]), compiled)


_compiled_statements = _CompiledStatements(2000)


@event.listens_for(Engine, "engine_connect")
def _share_compiled_statements(connection):
    """Every test has new engines. Like a server that has been up a while, they find their SQL compiled."""
    connection.execution_options(compiled_cache=_compiled_statements)
