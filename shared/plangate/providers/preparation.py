"""A request, made ready for a provider: relayed if their protocols are the same, and translated if not."""

from dataclasses import dataclass, replace

from plangate.core.errors import invalid_field
from plangate.providers.carryover import PREFIXES, record_of, turn_key
from plangate.providers.chat import CHAT
from plangate.providers.contract import Call, Json, ProviderType, Reply, Target
from plangate.providers.field_table import BETA_PREFIX, FIELDS, PASSED_BETAS, is_refused_beta
from plangate.providers.fitting import Fit
from plangate.providers.images import Image
from plangate.providers.messages import MESSAGES
from plangate.providers.messages.cache import after_reply
from plangate.providers.names import safe_name
from plangate.providers.protocol import WireProtocol
from plangate.providers.reading import Reading
from plangate.providers.responses import RESPONSES
from plangate.providers.wire import WireRequest, encode

PROTOCOLS: dict[ProviderType, WireProtocol] = {
    each.provider_type: each for each in (CHAT, MESSAGES, RESPONSES)
}

_CLAUDE_MANY_IMAGES, _CLAUDE_SIDE_IF_MANY, _CLAUDE_SIDE = 20, 2000, 8000


@dataclass(frozen=True, slots=True, repr=False)
class Prepared:
    # With the cap that was sent.
    call: Call
    request: WireRequest
    fit: Fit

    def carryover(self, reply: Reply) -> dict[str, Json]:
        """The records to keep for the Host's next step."""
        records = record_of(reply, self.fit.target, prompt_altered=self.fit.prompt_altered)
        if self.fit.prefixes:
            records[PREFIXES] = after_reply(self.fit.prefixes, reply.usage)
        return records


def read_betas(header: str) -> list[str]:
    values = list(dict.fromkeys(filter(None, map(str.strip, header.split(",")))))
    if refused := next(filter(is_refused_beta, values), None):
        problem = f"{safe_name(refused)} is not supported, because it chooses a price or a server-side tool"
        raise invalid_field("anthropic-beta", problem)
    return values


def prepare(
    call: Call, target: Target, recalled: dict[str, Json], reading: Reading | None = None
) -> Prepared:
    """`reading` is the Host's request, if it came in a protocol. Its document is used up."""
    protocol = PROTOCOLS[target.provider_type]
    relayed = reading is not None and reading.protocol == target.provider_type
    fit = Fit(call, target, recalled, relayed=relayed)
    if reading:
        fit.dropped |= reading.dropped
        _pass_betas(reading, fit)
    request = reading.document if reading and relayed else _translate(protocol, reading, fit)
    protocol.fit_request(request, fit)
    wire = encode(request)
    if fit.has("claude_image_limits"):
        _check_claude_images(wire.images)
    wire = replace(
        wire,
        headers={"anthropic-beta": ",".join(dict.fromkeys(fit.betas))} if fit.betas else {},
        hidden_tokens=fit.hidden_tokens + (reading.hidden_tokens if reading and relayed else 0),
        uncapped_tokens=fit.uncapped_tokens,
    )
    return Prepared(replace(call, max_output_tokens=fit.cap), wire, fit)


def _pass_betas(reading: Reading, fit: Fit) -> None:
    for value in reading.betas:
        if fit.relayed and (value in PASSED_BETAS or BETA_PREFIX + value in fit.pass_fields):
            fit.betas.append(value)
        else:
            fit.dropped.add(BETA_PREFIX + value)


def _translate(protocol: WireProtocol, reading: Reading | None, fit: Fit) -> Json:
    call = fit.call
    if reading:
        if reading.untranslatable:
            raise reading.untranslatable
        fit.dropped |= reading.lost
    for message in call.messages:
        if message.name:
            fit.dropped.add("messages.name")
        # What this model wrote is put back from its own record, whatever form the agent returned it in.
        if message.reasoning_field and not fit.remembers(turn_key(message)):
            fit.dropped.add(message.reasoning_field)
    carried = FIELDS[protocol.provider_type].portable | fit.pass_fields
    fit.dropped |= call.other_fields.keys() - carried
    others = {name: value for name, value in call.other_fields.items() if name in carried}
    return others | protocol.write_request(call, fit)


def _check_claude_images(images: list[Image]) -> None:
    """No image is resized to fit, since that would move the model's taps."""
    many = len(images) > _CLAUDE_MANY_IMAGES
    limit = _CLAUDE_SIDE_IF_MANY if many else _CLAUDE_SIDE
    if any(max(image.width, image.height) > limit for image in images):
        when = f" in a request with more than {_CLAUDE_MANY_IMAGES} images" if many else ""
        advice = "Send fewer or smaller ones." if many else "Send a smaller one."
        raise invalid_field(
            "images", f"Claude takes no image over {limit:,} pixels on a side{when}. {advice}"
        )
