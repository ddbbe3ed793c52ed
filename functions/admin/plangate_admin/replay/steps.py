"""A task's steps. Its usage events are the spine, so a step whose content has lapsed is still there."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, RowMapping, Select, case, func, select

from plangate.activity import history, screens
from plangate.activity.history import Screenshot
from plangate.core.errors import not_found
from plangate.core.models import Label, Output, Query, Timestamp
from plangate.db.sql import total
from plangate.db.tables import reservation, screen
from plangate.ledger.money import to_usd
from plangate.services import Services
from plangate_admin.activity import decisions
from plangate_admin.activity.decisions import RecordedToolCall
from plangate_admin.activity.tasks import TaskQuery, list_tasks
from plangate_admin.guard import Admin
from plangate_admin.replay.actions import Action, Point, Scale, guess_scale, read_actions
from plangate_admin.replay.loops import Loop, find_loops

# All that the history keeps of a Host.
MAX_STEPS = history.MAX_DECISIONS_PER_HOST
# For a list of tasks, each of which has to be decrypted.
MAX_STEPS_SEARCHED = 200
# These keep the reply small, since Lambda's holds 6 MB.
_SUMMARY_LENGTH = 120
_MAX_ACTIONS = 4


class StepsQuery(Query):
    host_id: Label
    task_id: Label


class LoopsQuery(TaskQuery):
    limit: Annotated[int, Field(ge=1, le=50)] = 50


class StepAction(Output):
    name: str
    text: str = Field(description="Its start, as the model wrote it.")
    points: list[Point] = Field(description="One [x, y] for a tap, and more for a swipe.")


class Spending(Output):
    total_tokens: int
    cost_usd: str
    unpriced_tokens: int


class Step(Output):
    number: int
    id: str = Field(description="The decision's.")
    created_at: Timestamp
    outcome: str
    error_code: str | None
    provider_ms: int | None
    total_tokens: int
    cost_usd: str | None
    so_far: Spending = Field(description="This step and all before it.")
    has_content: bool = Field(description="The history has its prompt and reply.")
    actions: list[StepAction]
    screen: Screenshot | None = Field(description="Null unless it was recorded, and is still kept.")


class Replay(Output):
    items: list[Step] = Field(description="The newest 1,000, oldest first.")
    loops: list[Loop]
    scale: Scale = Field(description="A guess at what the points count: pixels, 0 to 1000, or 0 to 1.")


class LoopingTask(Output):
    host_id: str
    task_id: str
    steps_in_loops: int


class LoopingTasks(Output):
    items: list[LoopingTask]


def read_replay(services: Services, query: StepsQuery) -> Replay:
    with services.db.read() as connection:
        its_calls = _calls_of(query.host_id, query.task_id)
        rows = _newest(connection, _with_screens(), its_calls, MAX_STEPS)
        if not rows:
            raise not_found("task")
        count, tokens, nano, unpriced = connection.execute(_totals().where(its_calls)).one()
    open_decision = decisions.decision_opener(services)
    steps, actions_by_step, sized = [], {}, []
    # Backwards from the task's totals, since its first steps may not be among the rows.
    for number, row in zip(range(count, 0, -1), rows, strict=False):
        decision = open_decision(row)
        actions = actions_by_step[number] = read_actions(decision.tool_calls, decision.reply_text)
        kept = Screenshot.model_validate(row) if row["media_type"] else None
        seen = kept or next(reversed(decision.screenshots), None)
        sized += [(action, (seen.width, seen.height) if seen else None) for action in actions]
        steps.append(
            Step(
                **dict(decision),
                number=number,
                so_far=Spending(total_tokens=tokens, cost_usd=to_usd(nano), unpriced_tokens=unpriced),
                has_content=row["sealed_content"] is not None,
                actions=[_summary(action) for action in actions[:_MAX_ACTIONS]],
                screen=kept,
            )
        )
        tokens, nano = tokens - row["total_tokens"], nano - row["cost_nano"]
        unpriced -= row["total_tokens"] if row["bound_nano"] is None else 0
    loops = find_loops(dict(reversed(actions_by_step.items())))
    return Replay(items=steps[::-1], loops=loops, scale=guess_scale(sized))


def list_looping_tasks(admin: Admin, query: LoopsQuery) -> LoopingTasks:
    open_content, looping = decisions.content_opener(admin.services), []
    contents = decisions.events_with_content().with_only_columns(*decisions.SEALED)
    for task in list_tasks(admin, query).items:
        with admin.db.read() as connection:
            its_calls = _calls_of(task.host_id, task.task_id)
            rows = _newest(connection, contents, its_calls, MAX_STEPS_SEARCHED)
        loops = find_loops({at: _actions_of(open_content(row)) for at, row in enumerate(reversed(rows))})
        if steps := sum(loop.last_step - loop.first_step + 1 for loop in loops):
            looping.append(LoopingTask(host_id=task.host_id, task_id=task.task_id, steps_in_loops=steps))
    return LoopingTasks(items=looping)


def _calls_of(host_id: str, task_id: str) -> ColumnElement[bool]:
    return (reservation.c.task_id == task_id) & (reservation.c.host_id == host_id)


def _newest(
    connection: Connection, rows: Select[*tuple[Any, ...]], calls: ColumnElement[bool], limit: int
) -> Sequence[RowMapping]:
    newest_first = reservation.c.created_at.desc(), reservation.c.id.desc()
    return connection.execute(rows.where(calls).order_by(*newest_first).limit(limit)).mappings().all()


def _with_screens() -> Select[*tuple[Any, ...]]:
    rows = decisions.events_with_content(optional=True).add_columns(*screen.c[*Screenshot.model_fields])
    return rows.outerjoin(screen, (screen.c.id == reservation.c.id) & screens.is_current())


def _totals() -> Select[int, int, int, int]:
    call = reservation.c
    unpriced = case((call.bound_nano.is_(None), call.total_tokens))
    return select(func.count(), total(call.total_tokens), total(call.cost_nano), total(unpriced))


def _actions_of(content: dict[str, Any]) -> list[Action]:
    calls = [RecordedToolCall(**call) for call in content.get("tool_calls", ())]
    return read_actions(calls, content.get("reply_text"))


def _summary(action: Action) -> StepAction:
    text = action.text if len(action.text) <= _SUMMARY_LENGTH else f"{action.text[: _SUMMARY_LENGTH - 1]}…"
    return StepAction(name=action.name, text=text, points=action.points)
