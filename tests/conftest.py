import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from cryptography.fernet import Fernet
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id
from hypothesis import settings

from plangate.access.users import NewUser, create_user
from plangate.activity.audit import COMMAND_LINE
from plangate.core.config import Config
from plangate.db import schema, tables
from plangate.db.database import Database
from tests.support.gateway import end_background_work
from tests.support.installation import PASSWORD, PROVIDER_TYPES, USERNAME, Installation
from tests.support.postgres import PostgresServer, find_binaries
from tests.support.provider import Provider

pytest_plugins = ["tests.support.speed"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# No test may reach a real installation, provider, AWS account or metadata address.
for name in list(os.environ):
    if name.startswith(("PLANGATE_", "CLOUD_LLM_", "AI_PLANNER_", "OPENAI_", "ANTHROPIC_", "AWS_")):
        del os.environ[name]
os.environ |= {
    "AWS_ACCESS_KEY_ID": "testing",
    "AWS_SECRET_ACCESS_KEY": "testing",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
}


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as a failure")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--fail-on-skip"):
        report.outcome = "failed"
    return report


def _install(**config):
    db = Database(Config(**config))
    schema.migrate(db)
    create_user(db, COMMAND_LINE, NewUser(username=USERNAME, password=PASSWORD, role="admin"))
    # Nearly every test signs this user in. A hash names its own cost, and other users' have the full one.
    cheap = Argon2id(salt=os.urandom(16), length=32, iterations=1, lanes=1, memory_cost=8)
    with db.write() as connection:
        connection.execute(
            tables.user.update().values(password_hash=cheap.derive_phc_encoded(PASSWORD.encode()))
        )
    db.close()


@pytest.fixture(scope="session")
def postgres():
    if not find_binaries():
        pytest.skip("PostgreSQL is not installed")
    with PostgresServer() as server:
        yield server


@pytest.fixture(scope="session")
def postgres_template(postgres):
    name = postgres.create_database()
    _install(database_url=postgres.url(name))
    return name


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    _install(data_dir=folder)
    return folder


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    """Runs a test on both stores. `on_one_store` or `on_postgres` narrows that."""
    return request.param


@pytest.fixture
def provider():
    with Provider() as server:
        yield server


@pytest.fixture
def plangate(request, store, provider, tmp_path):
    """A migrated installation with an administrator. Whatever the test did, its ledger must add up."""
    environment = {
        "PLANGATE_DATA_DIR": str(tmp_path / "data"),
        "CLOUD_LLM_PROVIDER_ENCRYPTION_KEY": Fernet.generate_key().decode(),
    }
    if store == "sqlite":
        shutil.copytree(request.getfixturevalue("sqlite_template"), tmp_path / "data")
    else:
        server = request.getfixturevalue("postgres")
        name = server.create_database(request.getfixturevalue("postgres_template"))
        environment["PLANGATE_DATABASE_URL"] = server.url(name)
    installation = Installation(environment, provider, tmp_path)
    yield installation
    end_background_work()
    installation.restart(**environment)
    try:
        if not request.node.get_closest_marker("damages_ledger"):
            assert installation.problems() == []
    finally:
        installation.db.close()
        if store == "postgres":
            server.drop_database(name)


@pytest.fixture(params=PROVIDER_TYPES)
def provider_type(request):
    return request.param


@pytest.fixture
def host(plangate):
    """A Host on the default budget, with an active OpenAI-compatible profile."""
    plangate.add_profile()
    return plangate.add_host()


class Clock:
    def __init__(self, traveller):
        self._traveller = traveller

    def set(self, iso):
        self._traveller.move_to(datetime.fromisoformat(iso).replace(tzinfo=UTC))

    def advance(self, **duration):
        self._traveller.shift(timedelta(**duration))


@pytest.fixture
def clock():
    """Moves this process's wall clock, which starts at noon and keeps ticking."""
    with time_machine.travel(datetime(2031, 3, 10, 12, tzinfo=UTC)) as traveller:
        yield Clock(traveller)
