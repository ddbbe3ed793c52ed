"""Tasks with recorded screens."""

import base64
import json

from plangate.activity import screens
from plangate.core.ids import new_id
from plangate.db import tables
from plangate.profiles.resolution import check_ready
from plangate.providers.images import read_image
from plangate_planner import settlement
from tests.support.gateway import on_loop
from tests.support.installation import ok


def all_written():
    on_loop(settlement.drain())


def show(host, image, **fields):
    """A decision on this screen. Returns the path of its screenshot."""
    decision = ok(host.decide(screenshot_base64=base64.b64encode(image).decode(), **fields))
    all_written()
    return f"/v1/decisions/{decision['decision_id']}/screenshot"


def kept(plangate, of="all"):
    return ok(plangate.admin.get("/v1/screens", params={"of": of}))["count"]


def invent_steps(host, task_id, replies, image=None):
    """A long task, far faster than by calling. A reply is text, or a tool's name and arguments.

    One real call is its first step, and is copied as calls that cost nothing.
    """
    plangate = host.installation
    ok(host.decide(task_id=task_id))
    with plangate.db.read() as connection:
        newest = tables.reservation.select().order_by(tables.reservation.c.id.desc()).limit(1)
        first = connection.execute(newest).one()
    model = {
        column.name: getattr(first, column.name) for column in tables.reservation.c if not column.computed
    }
    free = {name: 0 for name in model if name.endswith("_tokens") and name != "bound_tokens"}
    key = check_ready(plangate.db, plangate.services.secret_box).content_key
    events, history = [], []
    for number, reply in enumerate(replies, 2):
        row = {"id": new_id("dec"), "host_id": host.id, "created_at": model["created_at"]}
        content = {"user_prompt": f"Prompt {number}."}
        if isinstance(reply, str):
            content["reply_text"] = reply
        else:
            content["tool_calls"] = [{"name": reply[0], "arguments": json.dumps(reply[1])}]
        events.append(model | free | row | {"state": "released", "cost_nano": 0})
        history.append(row | {"content_key_id": key.id, "sealed_content": key.seal(content)})
    with plangate.db.write() as connection:
        connection.execute(tables.reservation.insert(), events)
        connection.execute(tables.decision.insert(), history)
    for event in events if image else ():
        screens.store(plangate.db, event["id"], host.id, read_image(base64.b64encode(image).decode()), key)
