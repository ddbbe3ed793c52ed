"""What each protocol's package provides. No code knows two protocols."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from plangate.providers.contract import Call, Json, ProviderType, Reply, Usage
from plangate.providers.fitting import Fit
from plangate.providers.reading import Reading
from plangate.providers.replies import as_arguments, as_text

# An event's data: JSON, or Chat's closing word.
Events = Iterable[Json | str]


class Head(NamedTuple):
    """What a reply says of itself, whatever the provider said."""

    id: str
    created: int
    model: str


@dataclass(slots=True, repr=False)
class Part:
    """A stretch of a reply, which grows while it is streamed."""

    kind: Literal["reasoning", "text", "call"]
    pieces: list[str] = field(default_factory=list)
    call_id: str = ""
    name: str = ""
    # Whether a call's arguments are whole.
    closed: bool = False

    @property
    def text(self) -> str:
        text = "".join(self.pieces)
        return as_arguments(text) if self.kind == "call" else text

    @property
    def is_object(self) -> bool:
        """Whether a call's arguments begin as they should."""
        return bool(self.pieces) and self.pieces[0][:100].lstrip().startswith("{")


class Calls:
    """Gives a reply's tool calls the agent's names, and ids by which it can pair results with them."""

    def __init__(self, tool_names: dict[str, str], reply_id: str) -> None:
        self._tool_names, self._reply_id = tool_names, reply_id
        self._places: dict[str, int] = {}

    def name(self, sent: object) -> str:
        return self._tool_names.get(as_text(sent), as_text(sent))

    def id(self, sent: object, place: int) -> str:
        """Some services leave ids empty, or repeat them."""
        call_id = as_text(sent)
        if call_id and self._places.setdefault(call_id, place) == place:
            return call_id
        return f"call_{self._reply_id[-18:]}_{place}"


class StreamError(Exception):
    """The provider's stream carried an error."""

    def __init__(self, event: Json) -> None:
        self.event = event


class StreamReader(ABC):
    """Gathers a provider's events into the whole reply, and into `parts` as they come."""

    def __init__(self, calls: Calls) -> None:
        self.calls = calls
        self.parts: list[Part] = []
        # Its last event has come.
        self.ended = False

    @property
    def is_whole(self) -> bool:
        """Whether the model has finished. A proxy may close a stream properly that broke behind it."""
        return self.ended

    @abstractmethod
    def add(self, event: Json | str) -> Json | None:
        """The event to relay now. The end of a stream is not relayed: it is written after settling."""

    @abstractmethod
    def document(self) -> Json:
        """The reply so far, with usage only if that is final."""

    def say(self, kind: Literal["reasoning", "text"], text: str) -> None:
        if text:
            if not self.parts or self.parts[-1].kind != kind:
                self.parts.append(Part(kind))
            self.parts[-1].pieces.append(text)


class ReplyWriter(ABC):
    """Writes one reply for a Host, whole or as events."""

    def __init__(self, head: Head, request: Json) -> None:
        self.head, self.request = head, request

    def shows(self, part: Part) -> bool:
        return True

    @abstractmethod
    def document(self, parts: list[Part], reply: Reply) -> Json:
        """Another protocol's reply in this one, still to be stamped."""

    @abstractmethod
    def stamp(self, document: Json, reply: Reply, usage: Usage) -> None:
        """Sets the head, the usage that was charged, and how the reply ended."""

    @abstractmethod
    def relay(self, event: Json) -> Json: ...

    @abstractmethod
    def begin(self) -> Events: ...

    @abstractmethod
    def open(self, part: Part) -> Events: ...

    @abstractmethod
    def add(self, part: Part, text: str) -> Events: ...

    @abstractmethod
    def close(self, part: Part) -> Events: ...

    @abstractmethod
    def replay(self, document: Json) -> Events:
        """A whole reply's events, up to its end."""

    @abstractmethod
    def end(self, document: Json) -> Events: ...

    @abstractmethod
    def fail(self, error_body: Json) -> Events: ...


@dataclass(frozen=True, slots=True)
class WireProtocol:
    provider_type: ProviderType
    # The Host's side.
    read_request: Callable[[Json], Reading]
    writer: type[ReplyWriter]
    # The provider's side. `read_reply` repairs the document in place, and gives None for no model's reply.
    write_request: Callable[[Call, Fit], Json]
    fit_request: Callable[[Json, Fit], None]
    read_reply: Callable[[Json, Calls], Reply | None]
    reader: type[StreamReader]
