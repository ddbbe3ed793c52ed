"""Actions as real agents write them, and loops."""

# Each reply stays on one line.
# ruff: noqa: E501

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plangate_admin.activity.decisions import RecordedToolCall
from plangate_admin.replay.actions import guess_scale, read_actions
from plangate_admin.replay.loops import find_loops

TAP, SWIPE = [(100, 200)], [(100, 200), (300, 400)]
PHONE = (1080, 2400)


def actions_of(written):
    """A reply's text, or a tool's name and arguments."""
    if isinstance(written, str):
        return read_actions([], written)
    name, given = written
    arguments = given if isinstance(given, str) else json.dumps(given)
    return read_actions([RecordedToolCall(name=name, arguments=arguments)], "I tap (1, 2).")


WRITTEN = {
    "Open-AutoGLM": [
        ('<think>Not do(action="Tap", element=[1,2]).</think>\n<answer>do(action="Tap", element=[100,200])</answer>', "Tap", TAP),
        ('我需要向上滑动。\ndo(action="Swipe", start=[100,200], end=[300,400])', "Swipe", SWIPE),
        ('do(action="Long Press", element=[100, 200], message="at 5,6")', "Long Press", TAP),
        ('do(action="Type", text="x=5, y=6, element=[7,8]")', "Type", []),
        ('do(action="Tap", element="Row 2 of 3")', "Tap", []),
        ('Done. finish(message="It is on.")', "finish", []),
    ],
    "UI-TARS": [
        ("Thought: it is at (1,2).\nAction: click(start_box='(100,200)')", "click", TAP),
        ("Action: click(start_box='<|box_start|>(100,200)<|box_end|>')", "click", TAP),
        ("Action: long_press(point='<point>100 200</point>')", "long_press", TAP),
        ("Action: scroll(start_box='[50, 100, 150, 300]', direction='down')", "scroll", TAP),
        ("Action: drag(start_box='[50,100,150,300]', end_box='[300,400,300,400]')", "drag", SWIPE),
        ("Action: drag(start_point='<point>100 200</point>', end_point='<point>300 400</point>')", "drag", SWIPE),
        ("Action: type(content='it\\'s x=1 y=2')", "type", []),
    ],
    "Anthropic": [
        (("computer", {"action": "left_click", "coordinate": [100, 200]}), "left_click", TAP),
        (("computer", {"action": "left_click_drag", "coordinate": [300, 400], "start_coordinate": [100, 200]}), "left_click_drag", SWIPE),
        (("computer", {"action": "zoom", "region": [1, 2, 3, 4]}), "zoom", []),
    ],
    "OpenAI": [
        (("computer_call", {"action": {"button": "left", "type": "click", "x": 100, "y": 200}}), "click", TAP),
        (("computer", {"type": "scroll", "scroll_x": 0, "scroll_y": 9, "x": 100, "y": 200}), "scroll", TAP),
        (("computer", {"type": "drag", "path": [{"x": 100, "y": 200}, {"x": 300, "y": 400}]}), "drag", SWIPE),
    ],
    "Gemini": [
        (("click_at", {"y": 200, "x": 100}), "click_at", TAP),
        (("drag_and_drop", {"destination_x": 300, "destination_y": 400, "x": 100, "y": 200}), "drag_and_drop", SWIPE),
        (("tap", {"box_2d": [100, 50, 300, 150]}), "tap", TAP),
    ],
    "Qwen and MAI-UI": [
        ('Action: Swipe up.\n<tool_call>\n{"name": "mobile_use", "arguments": {"action": "swipe", "coordinate": [100, 200], "coordinate2": [300, 400]}}\n</tool_call>', "swipe", SWIPE),
        (("mobile_use", {"action": "drag", "start_coordinate": [100, 200], "end_coordinate": [300, 400]}), "drag", SWIPE),
    ],
    "Midscene": [
        ('<log>Go</log>\n<action-type>Tap</action-type>\n<action-param-json>\n{"locate": {"prompt": "1 of 2", "bbox": [50, 100, 150, 300]}}\n</action-param-json>', "Tap", TAP),
        ("<action-type>Back</action-type>\n<memory>x=1 y=2</memory>", "Back", []),
    ],
    "positional": [
        ("### Thought ###\nAt (1, 2).\n### Action ###\nTap (100, 200)\n### Operation ###\nTap (3, 4)", "Tap", TAP),
        ("### Action ###\nSwipe (100, 200), (300, 400)", "Swipe", SWIPE),
        ("Now:\n```python\n# Scroll\nswipe(100, 200, 300, 400, 500)\n```", "swipe", SWIPE),
        ("The box.\ntap(50,100,150,300)", "tap", TAP),
        ("Observation: a list\nAction: tap(5)\nSummary: 1, 2", "tap", []),
        ('Action: swipe(21, "up", "medium")', "swipe", []),
        ("Action: pyautogui.click(x=0.25, y=0.5)", "click", [(0.25, 0.5)]),
    ],
    "others": [
        (("tap", {"x": "100", "y": "200"}), "tap", TAP),
        (("tap", '{"x": 100, "y": 200, "why": "cut sh'), "tap", TAP),
        (("swipe", {"x1": 100, "y1": 200, "x2": 300, "y2": 400}), "swipe", SWIPE),
        (("swipe", {"endX": 300, "endY": 400, "startX": 100, "startY": 200}), "swipe", SWIPE),
        (("click_area", {"x1": 50, "y1": 100, "x2": 150, "y2": 300}), "click_area", TAP),
        (("open_app", {"name": "Maps"}), "open_app", []),
        (("send", {"to": "555 0100 22", "text": '{"x": 1, "y": 2}'}), "send", []),
        ('{"thought": "x: 1, y: 2", "POINT": [100, 200], "to": [300, 400]}', "action", SWIPE),
        ('```json\n{"action": "Swipe", "params": {"element": [100, 200, 300, 400]}}\n```', "Swipe", SWIPE),
        ('Reason: so.\nAction: {"action_type": "click", "x": 100, "y": 200}', "click", TAP),
        ("explain:open it\taction:CLICK\tpoint:100,200", "CLICK", TAP),
        ('<invoke name="click_at">\n<parameter name="x">100</parameter>\n<parameter name="y">200</parameter>\n</invoke>', "click_at", TAP),
    ],
}  # fmt: skip


@pytest.mark.parametrize("agent", WRITTEN)
def test_an_action_is_read_as_its_agent_writes_it(agent):
    for written, name, points in WRITTEN[agent]:
        assert [(action.name, action.points) for action in actions_of(written)] == [(name, points)], written


def test_each_action_of_a_batch_is_its_own():
    batch = [{"type": "click", "x": 100, "y": 200}, {"type": "click", "x": 300, "y": 400}, {"type": "wait"}]
    for arguments in (batch, {"actions": batch}):
        found = [(action.name, action.points) for action in actions_of(("computer_call", arguments))]
        assert found == [("click", TAP), ("click", SWIPE[1:]), ("wait", [])]


@pytest.mark.parametrize(
    "text", ["", "The button is at (100, 200).", "<think>tap(1, 2)", "1. Open it\n2. Tap"]
)
def test_prose_is_no_action(text):
    assert actions_of(text) == []


PIECES = [
    "do(",
    "action",
    "=",
    ":",
    '"',
    "'",
    "\\",
    "x",
    "y",
    "point",
    "[",
    "]",
    "(",
    ")",
    "{",
    ",",
    " ",
    "\n",
]
PIECES += ["-", "1", "9" * 400, ".", "tap", "swipe", "<answer>", "Action:", "```", "<action-type>", "٣"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_points_that_json_can_hold(text):
    for action in (*actions_of(text), *actions_of(("swipe", text))):
        assert action.name
        assert all(abs(number) < 10**6 for point in action.points for number in point)


def tap(x, y, **more):
    return "tap", {"x": x, "y": y, **more}


@pytest.mark.parametrize(
    ("written", "size", "scale"),
    [
        (['do(action="Tap", element=[500,100])'], PHONE, "grid"),
        (["Action: click(start_box='(100,200)')"], PHONE, "grid"),
        (["Action: click(start_box='(100,200)')", "Action: click(start_box='(100,1900)')"], PHONE, "pixels"),
        ([("computer", {"action": "left_click", "coordinate": [9 * at, 200]}) for at in range(9)], PHONE, "pixels"),
        ([tap(100, 200)], PHONE, "pixels"),
        ([tap(100, 200)] * 9, PHONE, "pixels"),
        ([tap(100, 100 * at) for at in range(9)], PHONE, "grid"),
        ([tap(900, 200)], (540, 1200), "grid"),
        ([tap(0.5, 0.25)], None, "fraction"),
        ([tap(1, 1)], None, "pixels"),
        ([], None, "pixels"),
    ],
)  # fmt: skip
def test_the_scale_is_guessed_from_the_whole_task(written, size, scale):
    assert guess_scale([(action, size) for each in written for action in actions_of(each)]) == scale


BACK, HERE, THERE = ("back", {}), tap(100, 200), tap(500, 900)


@pytest.mark.parametrize(
    ("written", "loops"),
    [
        ([HERE] * 4, []),
        ([THERE, *[HERE] * 5, BACK], [(2, 6, 1, 5)]),
        ([HERE] * 12, [(1, 12, 1, 12)]),
        ([tap(100 + at % 3, 200 - at, reason=f"Try {at}") for at in range(6)], [(1, 6, 1, 6)]),
        ([HERE, BACK] * 2 + [HERE], []),
        ([HERE, BACK] * 3, [(1, 6, 2, 3)]),
        ([HERE, HERE, THERE, BACK] * 3, [(1, 12, 4, 3)]),
        ([HERE, "A plan in words."] * 5, [(1, 9, 1, 5)]),
        ([HERE] * 5 + [THERE, BACK] * 3, [(1, 5, 1, 5), (6, 11, 2, 3)]),
        ([tap(100, 200, text=str(at)) for at in range(9)], []),
        ([f"Action: tap({at})" for at in range(9)], []),
        ([tap(0.1 * at, 0.5) for at in range(9)], []),
        ([f"Thought: try {at}.\nAction: Tap (10{at}, 200)" for at in range(5)], [(1, 5, 1, 5)]),
    ],
)
def test_a_run_of_repeated_actions_is_a_likely_loop(written, loops):
    found = find_loops({number: actions_of(each) for number, each in enumerate(written, 1)})
    assert [(loop.first_step, loop.last_step, loop.cycle, loop.rounds) for loop in found] == loops
