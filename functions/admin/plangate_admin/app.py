"""The admin API and the Console, as one ASGI app."""

from starlette.concurrency import run_in_threadpool

from plangate.web.app import App
from plangate_admin.access import api_tokens, sessions, sso_routes, users
from plangate_admin.activity import alerts, audit, decisions, events, tasks
from plangate_admin.budgets import routes as budgets
from plangate_admin.console import routes as console
from plangate_admin.groups import routes as groups
from plangate_admin.guard import guard
from plangate_admin.hosts import routes as hosts
from plangate_admin.hosts.bulk import routes as bulk
from plangate_admin.metrics import routes as metrics
from plangate_admin.profiles import named_models
from plangate_admin.profiles import routes as profiles
from plangate_admin.replay import routes as replay
from plangate_admin.settings import routes as settings
from plangate_admin.usage import routes as usage

_FEATURES = (
    *(sessions, sso_routes, users, api_tokens, alerts, events, decisions, tasks, audit),
    *(budgets, console, groups, bulk, hosts, metrics, profiles, named_models, replay, settings, usage),
)

app = App(
    name="admin",
    routes=[route for feature in _FEATURES for route in feature.router.routes],
    guard=lambda request, route: run_in_threadpool(guard, request, route),
    max_body_bytes=4 * 1024 * 1024,
)
