"""What an agent was told to do, and where, read from a tool call or from the text of a reply.

Patterns are used and no parser, since the history may hold an action clipped or malformed.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from pydantic_core import from_json, to_json

from plangate_admin.activity.decisions import RecordedToolCall

Point = tuple[float, float]
Scale = Literal["pixels", "grid", "fraction"]

GRID = 1000
_MAX_POINTS = 16
_MAX_NAME_LENGTH = 40

_THINKING = re.compile(r"<(think|thinking|thought|planning)>.*?(?:</\1>|(?=<answer>)|\Z)", re.S)
# Where a reply's text holds its action. The first that matches wins.
_PLACES = [
    re.compile(pattern, re.S | re.M)
    for pattern in (
        r"(<action-type>.*?)(?:</action-param-json>|<(?!/?action-)|\Z)",
        r"(<invoke name=.*?)(?:</invoke>|\Z)",
        r"<(?:tool_call|answer|action)>(.*?)(?:</(?:tool_call|answer|action)>|\Z)",
        r"\A\s*+(\{.*)",
        r"^[#* ]*+Action(?::[* ]*+| *+#++)\s*+(.*?)(?:\n *+(?:#|\w++:)|\n\n|\Z)",
        r"```\w*+\n(.*?)(?:```|\Z)",
        r"\b((?:do\(action|finish\(message) ?=.*)",
        r"\b(action:[A-Z]++.*)",
        r"^ *+([\w.]++\([^\n]*\))\s*+\Z",
    )
]
_AS_PAIRS = {
    r"<action-type>([^<]*+)</action-type>\s*+(?:<action-param-json>)?": r"\1 ",
    r'<invoke name="([^"<]*+)">': r"\1 ",
    r'<parameter name="(\w++)">([^<]*+)</parameter>': r'\1="\2" ',
    r"^ *+#[^\n]*+|```\w*+": "",
}
_NUMBER = r"-?\d{1,6}+(?:\.\d++)?"
# A quoted value is taken whole, so that nothing is read from text which the agent types.
_PAIR = re.compile(
    rf"""\b(\w++)["']?\s*+[:=]\s*+("(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?"""
    rf"""|[\[(][-\d.,\s\[\]()]*+|{_NUMBER}(?:, ?{_NUMBER})?|[A-Z_]++\b(?!\())""",
    re.S,
)
_POSITIONAL = re.compile(r"[\w. ]*?[a-zA-Z_] ?[( ]([-\d.,\s\[\]()]++)")
_BATCH = re.compile(r'(\{"actions": ?)?\[\{')
_NAME_KEYS = ("action", "action_type", "type", "name")
_COMMENT_KEY = re.compile(r"thought|think|reason|explan|descri|summary|intent|rationale|^log$|^prompt$")
_AXIS_KEY = re.compile(r"(start|from|end|to|destination|target|coordinate|)([xy])(1|2|start|end|)")
_POINT_KEY = re.compile(
    r"(start|from|end|to|target|)(coordinates?|coords?|point|position|element|b?box(?:2d)?|bounds|path|)([12]?)"
)
_GESTURE = re.compile(r"tap|click|press|touch|swipe|drag|scroll|move", re.I)
_STROKE = re.compile(r"swipe|drag|scroll|fling", re.I)
_ORDER = {"start": 0, "from": 0, "1": 0, "end": 2, "to": 2, "destination": 2, "2": 2}
# Open-AutoGLM, UI-TARS, Gemini's computer use, AgentCPM and GELab.
_USES_GRID = re.compile(r'^do\(|start_box|<point>|^\w+_at \{|destination_x|box_2d|"POINT"|^action:')
_USES_PIXELS = re.compile(r"^computer(_call)? ")


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    text: str
    # One for a tap, and more for a swipe, in the agent's own scale.
    points: list[Point]
    # The text without its coordinates, and without the model's comments on it.
    essence: str


def read_actions(tool_calls: Sequence[RecordedToolCall], reply_text: str | None) -> list[Action]:
    if tool_calls:
        return [_read(f"{call.name} {each}") for call in tool_calls for each in _unbatched(call.arguments)]
    said = _THINKING.sub("", reply_text or "")
    text = next((found[1] for place in _PLACES if (found := place.search(said))), "")
    for markup, plain in _AS_PAIRS.items():
        text = re.sub(markup, plain, text, flags=re.M)
    return [_read(text)] if text.strip() else []


def guess_scale(steps: Sequence[tuple[Action, tuple[int, int] | None]]) -> Scale:
    """For a whole task, from each action with the size of its screen."""
    points = [(point, size) for action, size in steps for point in action.points]
    largest = max((max(point) for point, _ in points), default=0)
    if 0 < largest <= 1 and any(x % 1 or y % 1 for (x, y), _ in points):
        return "fraction"
    if largest > GRID or any(_USES_PIXELS.search(action.text) for action, _ in steps):
        return "pixels"
    if any(_USES_GRID.search(action.text) for action, _ in steps):
        return "grid"
    if any(size and (x > size[0] or y > size[1]) for (x, y), size in points):
        return "grid"
    # In pixels, so many taps would not all stay in one part of a large screen.
    on_large_screens = {point for point, size in points if size and max(size) > 1.5 * GRID}
    return "grid" if len(on_large_screens) >= 5 else "pixels"


def _unbatched(arguments: str) -> list[str]:
    """OpenAI's computer tool may hold several actions in one call."""
    if _BATCH.match(arguments):
        with suppress(ValueError, TypeError):
            batch = from_json(arguments)
            return [
                to_json(each).decode() for each in (batch if isinstance(batch, list) else batch["actions"])
            ]
    return [arguments]


def _read(written: str) -> Action:
    text = " ".join(written.split())
    pairs = [(key.lower(), value) for key, value in _PAIR.findall(text)]
    name = _name(text, pairs)
    is_stroke = bool(_STROKE.search(name))
    points = _named_points(pairs, is_stroke)
    essence = _PAIR.sub(lambda pair: "" if _is_incidental(pair[1].lower(), pair[2]) else pair[0], text)
    if not points and _GESTURE.search(name) and (positional := _POSITIONAL.match(text)):
        points = _points(_numbers(positional[1])[:4], is_stroke)
        essence = name + text[positional.end() :] if points else essence
    return Action(name, text, points[:_MAX_POINTS], essence)


def _name(text: str, pairs: list[tuple[str, str]]) -> str:
    called = re.match(r"(?:\w++\.)*+([A-Za-z_][\w-]*+)", text)
    # Tools such as `computer` and `do` carry every action, and name it in an argument.
    is_carrier = not called or re.fullmatch(r"do|action|computer\w*|\w+_use", called[1])
    keys = _NAME_KEYS if is_carrier else _NAME_KEYS[:2]
    named = (value.strip("\"'") for wanted in keys for key, value in pairs if key == wanted)
    return next(filter(None, named), called[1] if called else "action")[:_MAX_NAME_LENGTH]


def _named_points(pairs: list[tuple[str, str]], is_stroke: bool) -> list[Point]:
    ordered: list[tuple[int, Point]] = []
    axes: dict[tuple[str, str], list[float]] = defaultdict(list)
    for key, value in pairs:
        plain, numbers = key.replace("_", ""), _numbers(value)
        if (axis := _AXIS_KEY.fullmatch(plain)) and numbers:
            axes[axis[1] or axis[3], axis[2]].append(numbers[0])
        elif _is_point(plain, value) and (place := _POINT_KEY.fullmatch(plain)):
            end = place[1] or place[3]
            is_line = place[2] == "path" or (is_stroke and not end and "box" not in plain)
            points = _points(numbers, is_line)
            if plain == "box2d":  # Gemini puts y first.
                points = [(y, x) for x, y in points]
            ordered += [(_ORDER.get(end, 1), point) for point in points]
    for end in dict.fromkeys(end for end, _ in axes):
        ordered += [
            (_ORDER.get(end, 1), point) for point in zip(axes[end, "x"], axes[end, "y"], strict=False)
        ]
    points = [point for _, point in sorted(ordered, key=lambda entry: entry[0])]
    if not is_stroke and len(points) == 2 and axes["1", "x"] and axes["2", "x"]:
        return _points([*points[0], *points[1]], is_line=False)
    return points


def _points(numbers: list[float], is_line: bool) -> list[Point]:
    """Four numbers are a line's two ends, or a box whose middle is meant."""
    points = list(zip(numbers[::2], numbers[1::2], strict=False))
    if is_line or len(numbers) == 2:
        return points
    if len(numbers) == 4:
        return [((numbers[0] + numbers[2]) / 2, (numbers[1] + numbers[3]) / 2)]
    return []


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def _is_point(key: str, value: str) -> bool:
    """Not so the name of an element, such as "Row 2 of 3"."""
    bare = re.sub(r"<[\w|/]{1,12}>", "", value)
    return bool(_POINT_KEY.fullmatch(key) and len(_numbers(bare)) > 1 and not re.search(r"[^\W\d]", bare))


def _is_incidental(key: str, value: str) -> bool:
    plain = key.replace("_", "")
    return bool(_COMMENT_KEY.search(key) or _AXIS_KEY.fullmatch(plain) or _is_point(plain, value))
