"""What the protocols share in fitting a request, relayed or translated, to the model that gets it."""

import re
from collections import Counter, deque
from collections.abc import Iterable
from typing import Any

from xxhash import xxh3_64_hexdigest

from plangate.core.errors import invalid_field
from plangate.providers.carryover import signer_of
from plangate.providers.contract import MAX_CREDIBLE_TOKENS, Call, Json, Target, Tool
from plangate.providers.field_table import FIELDS, SAMPLING, Quirk, parents_of, pass_field_problem, rules_for
from plangate.providers.replies import as_dict, as_text
from plangate.providers.schemas import fits_openai_strict, make_plain


def whole_number(value: object, field: str) -> int:
    if value is not None and not (type(value) is int and 0 <= value <= MAX_CREDIBLE_TOKENS * 10):
        raise invalid_field(field, "must be a whole number, and not negative")
    return value or 0


class Fit:
    """One request on its way to one target. Whatever is left out or changed is named in `dropped`."""

    def __init__(self, call: Call, target: Target, recalled: dict[str, Json], *, relayed: bool) -> None:
        self.call, self.target, self.recalled, self.relayed = call, target, recalled, relayed
        self.rules = rules_for(target, reasoning=False)
        self.pass_fields = frozenset(name for name in target.pass_fields if not pass_field_problem(name))
        self.cap = call.max_output_tokens
        self.dropped: set[str] = set()
        self.betas: list[str] = []
        self.hidden_tokens = self.uncapped_tokens = 0
        # The agent's name for each tool that was given another.
        self.tool_names: dict[str, str] = {}
        # Plangate added to the prompt, or a signature in the request may be bound to such a prompt.
        self.prompt_altered = False
        # What the model has no parameter for, and is done to its reply.
        self.extracts_json = False
        self.cuts_at: list[str] = []
        # The state of the prompt cache, to be carried over.
        self.prefixes: Json | None = None
        self._signer = signer_of(target)
        self._restored: set[str] = set()

    def has(self, quirk: Quirk) -> bool:
        return quirk in self.rules.quirks

    def top_level(self, request: Json, effort_field: str) -> None:
        """Leaves the fields that the table passes, and sets the model and the reasoning effort."""
        parent, _, key = effort_field.rpartition(".")
        holder = as_dict(request.get(parent)) if parent else request
        asked, imposed = as_text(holder.get(key)), self.target.reasoning_effort
        effort = imposed or self.rules.efforts.get(asked, asked)
        if asked and effort != asked:
            holder[key] = effort
            self.dropped.add(effort_field)
        if self._reasons(request, effort):
            self.rules = rules_for(self.target, reasoning=True)
        passed = self.rules.passed | self.pass_fields | FIELDS[self.target.provider_type].own
        if not self.target.forward_sampling:
            passed -= SAMPLING
        self._keep(request, passed, parents_of(passed), "")
        if imposed:
            (request.setdefault(parent, {}) if parent else request)[key] = imposed
        request["model"] = self.target.model
        self.forget_absent_tools(request)

    @staticmethod
    def forget_absent_tools(request: Json) -> None:
        if not request.get("tools"):  # These then mean nothing, and OpenAI refuses them.
            for name in ("tools", "tool_choice", "parallel_tool_calls"):
                request.pop(name, None)

    def _reasons(self, request: Json, effort: str) -> bool:
        switch = (
            as_dict(request.get("thinking")).get("type") if "thinking.type" in self.rules.passed else None
        )
        if switch or effort:
            return switch != "disabled" if switch else effort != "none"
        return not self.has("reasons_on_request")

    def _keep(self, fields: Json, passed: frozenset[str], parents: frozenset[str], prefix: str) -> None:
        for key, value in list(fields.items()):
            name = prefix + key
            if name in passed and "." not in key:
                continue
            if name in parents and type(value) is dict:
                self._keep(value, passed, parents, f"{name}.")
                if value:
                    continue
            elif value is not None and value != []:
                self.dropped.add(name)
            del fields[key]

    def unforced(self) -> str | None:
        """The instruction to send with `auto`, if the model refuses to be forced to call a tool."""
        choice = self.call.tool_choice
        if self.has("no_named_tool" if isinstance(choice, Tool) else "no_required_tool"):
            return self.instruction_to_call()
        return None

    def instruction_to_call(self) -> str | None:
        choice = self.call.tool_choice
        if not (isinstance(choice, Tool) or choice == "required"):
            return None
        self.dropped.add("tool_choice")
        self.prompt_altered = True
        if isinstance(choice, Tool):
            alias = next((new for new, old in self.tool_names.items() if old == choice.name), choice.name)
            return f"Reply by calling the tool {alias}."
        return "Reply by calling one of the tools."

    def schema(self, function: Json, key: str) -> None:
        full = self.has("full_schemas")
        schema = function.get(key)
        if self.has("plain_schemas") and type(schema) is dict and make_plain(schema, full=full):
            self.dropped.add(f"tools.{key}")
        self.strictness(function, key, "tools.strict")

    def strictness(self, holder: Json, key: str, name: str) -> None:
        if self.has("full_schemas") and holder.get("strict") and not fits_openai_strict(holder.get(key)):
            holder["strict"] = False
            self.dropped.add(name)

    def rename_tools(self, holders: list[Json]) -> None:
        """`holders` are all that name a tool. The reply is given the agent's own names again."""
        if not (valid := self.rules.tool_names):
            return
        names = dict.fromkeys(as_text(holder.get("name")) for holder in holders)
        aliases = {}
        for name in (name for name in names if not valid.fullmatch(name)):
            alias = re.sub(r"[^A-Za-z0-9_-]", "_", name)
            if alias in names or alias in self.tool_names or not valid.fullmatch(alias):
                alias = f"{alias[:47]}_{xxh3_64_hexdigest(name.encode())}"
            aliases[name], self.tool_names[alias] = alias, name
            self.dropped.add("tools.name")
        for holder in holders if aliases else ():
            if (name := as_text(holder.get("name"))) in aliases:
                holder["name"] = aliases[name]

    def renumber_calls(self, places: Iterable[tuple[Json, str, bool]], name: str) -> None:
        """`places` are the ids of calls (True) and results, in order. Another model may have made them."""
        if not (valid := self.rules.call_ids):
            return
        uses: Counter[str] = Counter()
        waiting: dict[str, deque[str]] = {}
        for holder, key, is_call in places:
            given = sent = as_text(holder.get(key))
            if is_call:
                # A new id depends on earlier messages alone, so a growing history keeps its prefix.
                if uses[given] or not valid.fullmatch(given):
                    sent = "c" + xxh3_64_hexdigest(f"{uses[given]} {given}".encode())[:8]
                    self.dropped.add(name)
                uses[given] += 1
                waiting.setdefault(given, deque()).append(sent)
            elif waiting.get(given):
                sent = waiting[given].popleft()
            holder[key] = sent

    def recall(self, key: str) -> tuple[Any, bool]:
        """A turn's reasoning if this model wrote it, and whether another model did."""
        if not (record := self.recalled.get(key)):
            return None, False
        if record["signer"] != self._signer:
            return None, True
        self.prompt_altered |= record["prompt_altered"]
        # Once only, or a request that repeats an id could grow without limit.
        reasoning = None if key in self._restored else record["reasoning"]
        self._restored.add(key)
        return reasoning, False

    def remembers(self, key: str) -> bool:
        record = self.recalled.get(key)
        return bool(record and record["signer"] == self._signer and record["reasoning"])

    def keep_only(self, holder: Json, known: frozenset[str], name: str) -> None:
        for key in holder.keys() - known:
            if holder.pop(key):
                self.dropped.add(f"{name}.{key}")
