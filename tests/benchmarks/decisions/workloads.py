"""The requests: 2 KB of text and 8 tools, with a screenshot or a long history."""

import base64
import io
import json
import random
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

_WORDS = ["tap", "the", "Settings", "button", "then", "scroll", "down", "to", "Wi-Fi", "and", "wait"]
_POINT = {"x": {"type": "integer", "description": "Pixels from the left."}, "y": {"type": "integer"}}
TOOLS = [
    {
        "name": name,
        "description": f"Perform the {name} action on the phone's screen.",
        "parameters": {"type": "object", "properties": _POINT, "required": ["x", "y"]},
    }
    for name in ("tap", "long_press", "double_tap", "swipe", "drag", "pinch", "hover", "scroll")
]


def _text(length, seed):
    return " ".join(random.Random(seed).choices(_WORDS, k=length))[:length]


def _image(image_format, size_bytes):
    """A 1080x2400 image with as many rows of noise as bring it to the size."""
    noise = Image.frombytes("RGB", (1080, 2400), random.Random(0).randbytes(1080 * 2400 * 3))
    rows = 100
    for _ in range(4):
        screen, saved = Image.new("RGB", noise.size, "white"), io.BytesIO()
        screen.paste(noise.crop((0, 0, 1080, rows)))
        screen.save(saved, image_format, **({"quality": 90} if image_format == "JPEG" else {}))
        rows = max(1, round(rows * size_bytes / saved.tell()))
    return saved.getvalue()


@dataclass
class Workload:
    name: str
    image_format: str | None = None
    image_bytes: int = 0
    earlier_messages: int = 0
    # Non-ASCII text makes Python hold the whole body in wider characters.
    user_suffix: str = ""
    # As Android's org.json writes them.
    escapes_slashes: bool = False

    @cached_property
    def screenshot(self):
        return self.image_format and base64.b64encode(_image(self.image_format, self.image_bytes)).decode()

    def _encode(self, document):
        text = json.dumps(document, ensure_ascii=False)
        return text.replace("/", "\\/") if self.escapes_slashes else text

    def decide(self, task_id=None):
        if self.earlier_messages:
            return None
        request = {
            "system_prompt": _text(1500, 0),
            "user_prompt": _text(500, 1) + self.user_suffix,
            "screenshot_base64": self.screenshot,
            "tools": TOOLS,
            "task_id": task_id,
        }
        return self._encode(request)

    def chat(self, model):
        last_turn = [{"type": "text", "text": _text(500, 1) + self.user_suffix}]
        if self.screenshot:
            url = f"data:image/{self.image_format.lower()};base64,{self.screenshot}"
            last_turn.append({"type": "image_url", "image_url": {"url": url}})
        history = [
            {"role": ("user", "assistant")[index % 2], "content": _text(300, index)}
            for index in range(self.earlier_messages)
        ]
        request = {
            "model": model,
            "max_tokens": 1024,
            "messages": [
                {"role": "system", "content": _text(1500, 0)},
                *history,
                {"role": "user", "content": last_turn},
            ],
            "tools": [{"type": "function", "function": tool} for tool in TOOLS],
        }
        return self._encode(request)


TEXT = Workload("Text")
USUAL = Workload("300 KB PNG", "PNG", 300_000)
LARGE = Workload("2.5 MB PNG", "PNG", 2_500_000)
WORKLOADS = [
    TEXT,
    USUAL,
    LARGE,
    Workload("300 KB JPEG", "JPEG", 300_000),
    Workload("300 KB PNG, 200 messages", "PNG", 300_000, earlier_messages=198),
    Workload("70 KB JPEG", "JPEG", 70_000),
    Workload("1.1 MB JPEG, Chinese", "JPEG", 1_100_000, user_suffix="打开设置 📱"),
    Workload("500 KB JPEG, escaped", "JPEG", 500_000, escapes_slashes=True),
    Workload("6 MB PNG", "PNG", 6_000_000),
]
