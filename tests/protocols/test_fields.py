"""What is passed on, adapted, dropped and refused."""

import base64
import json

import anthropic
import openai
import pytest
from pydantic import TypeAdapter

from plangate.core.errors import PlangateError
from plangate.providers import field_table
from plangate.providers.image_views import parse_around_images
from plangate.providers.messages.requests import MessagesRequest
from plangate.providers.model_table import FAMILIES, SERVICES, TABLE
from plangate.providers.preparation import PROTOCOLS
from plangate.providers.responses.requests import ResponsesRequest
from plangate.providers.wire import encode
from tests.support.chat import assistant, result, system, text, user
from tests.support.installation import API_KEY, error_of, ok
from tests.support.protocols import (
    AGENTS,
    CHAT,
    MESSAGES,
    RESPONSES,
    TYPES,
    agent_for,
    body_of,
    named,
    opening,
    post,
    prepared,
    serve,
)
from tests.support.provider import TAP, anthropic_reply, openai_reply, respond
from tests.support.vendors import Anthropic, DeepSeek, LocalServer, Model, OpenAI, Qwen
from tests.vendors.agents import POINT, Chat, Messages, png

ALIBABA = "https://dashscope-intl.aliyuncs.com/compatible-mode/v1"
URL = f"data:image/png;base64,{png()}"


def test_the_tables_rules_name_only_what_exists():
    TypeAdapter(list[field_table.Rule]).validate_python(TABLE["rule"])
    known = {name for fields in field_table.FIELDS.values() for name in fields.standard | fields.extensions}
    known |= field_table.parents_of(frozenset(known))
    for rule in field_table.RULES:
        assert {*rule.services, *rule.except_services} <= {service.id for service in SERVICES}
        assert {*rule.families} <= {*FAMILIES, "unknown"}
        assert {*rule.drops, *(rule.takes or ())} <= known
    with pytest.raises(ValueError, match="quirks"):
        TypeAdapter(list[field_table.Rule]).validate_python([{"quirks": ["misspelt"], "source": ""}])


QWEN = {"vl_high_resolution_images": True, "enable_thinking": False}
THINKING = {"type": "enabled", "budget_tokens": 10_000}


@pytest.mark.parametrize(
    ("route", "fields", "profile", "model", "url", "sent", "dropped"),
    [
        (CHAT, QWEN, CHAT, "qwen3-vl-plus", ALIBABA, QWEN, ""),
        (CHAT, QWEN | {"top_k": 5}, CHAT, "alias", None, QWEN | {"top_k": 5}, ""),
        (CHAT, {"min_p": 0.1}, CHAT, "qwen3-vl-plus", ALIBABA, {"min_p": None}, "min_p"),
        (CHAT, {"top_k": 5, "odd": 1}, CHAT, "gpt-4o", None, {"top_k": None, "odd": None}, "top_k odd"),
        (CHAT, {"reasoning_effort": "low"}, CHAT, "gpt-5", None, {"reasoning_effort": "low"}, ""),
        (
            CHAT,
            {"reasoning_effort": "low"},
            MESSAGES,
            "claude-opus-5",
            None,
            {"output_config": {"effort": "low"}},
            "",
        ),
        (
            CHAT,
            {"reasoning_effort": "none"},
            RESPONSES,
            "gpt-6-astra",
            None,
            {"reasoning": {"effort": "low"}},
            "reasoning.effort",
        ),
        (
            RESPONSES,
            {"reasoning": {"effort": "low"}},
            CHAT,
            "gpt-4o",
            None,
            {"reasoning_effort": None},
            "reasoning_effort",
        ),
        (CHAT, {"max_tokens": -1}, CHAT, "alias", None, {"max_tokens": 4096}, ""),
        (CHAT, {"max_tokens": 5}, RESPONSES, "gpt-5", None, {"max_output_tokens": 16}, "max_output_tokens"),
        (CHAT, {"temperature": 0}, CHAT, "o4-mini", None, {"temperature": None}, "temperature"),
        (CHAT, {"temperature": 0}, CHAT, "gpt-5.2", None, {"temperature": 0}, ""),
        (CHAT, {"temperature": 0}, MESSAGES, "glm-5", None, {"temperature": 0}, ""),
        (
            CHAT,
            {"chat_template_kwargs": {"enable_thinking": False, "odd": 1}},
            CHAT,
            "alias",
            None,
            {"chat_template_kwargs": {"enable_thinking": False}},
            "chat_template_kwargs.odd",
        ),
        (
            CHAT,
            {"thinking": THINKING},
            MESSAGES,
            "claude-opus-5",
            None,
            {"thinking": {"type": "adaptive"}},
            "thinking",
        ),
        (
            MESSAGES,
            {"thinking": THINKING},
            MESSAGES,
            "claude-haiku-4-5",
            None,
            {"thinking": THINKING | {"budget_tokens": 2048}},
            "thinking",
        ),
        (
            MESSAGES,
            {"thinking": {"type": "disabled"}},
            MESSAGES,
            "claude-opus-5-5",
            None,
            {"thinking": None},
            "thinking",
        ),
        (
            MESSAGES,
            {"thinking": THINKING, "metadata": {"user_id": "a"}},
            CHAT,
            "alias",
            None,
            {"thinking": None},
            "thinking metadata",
        ),
        (
            RESPONSES,
            {"store": True},
            RESPONSES,
            "gpt-5",
            None,
            {"store": False, "include": ["reasoning.encrypted_content"]},
            "store",
        ),
    ],
)
def test_a_field_is_passed_on_or_named(route, fields, profile, model, url, sent, dropped):
    ready = prepared(route, opening(route, **fields), profile, model, *filter(None, [url]))
    assert ({name: body_of(ready).get(name) for name in sent}, ready.fit.dropped) == (
        sent,
        set(dropped.split()),
    )


def test_an_alias_gets_the_rules_of_its_family():
    ready = prepared(CHAT, opening(CHAT, temperature=0), CHAT, "phone-prod", model_family="o4-mini")
    assert ready.fit.dropped == {"temperature"}


def test_pass_fields_lets_unknown_fields_and_betas_through_and_never_a_refused_one(plangate, provider, host):
    request = {"odd": 1, "headers": {"anthropic-beta": "new-2027-01-01, computer-use-2025-11-24"}}
    plangate.add_profile(MESSAGES)
    assert named(post(host, MESSAGES, **request)) == {"odd", "anthropic-beta:new-2027-01-01"}
    assert plangate.events()[0]["dropped_fields"] == "anthropic-beta:new-2027-01-01, odd"
    plangate.add_profile(MESSAGES, pass_fields=["odd", "anthropic-beta:new-2027-01-01"])
    assert named(post(host, MESSAGES, **request)) == set()
    sent = provider.requests[-1]
    assert (sent.json["odd"], sent.headers["anthropic-beta"]) == (1, "new-2027-01-01,computer-use-2025-11-24")
    assert (
        "fast-mode"
        in post(host, MESSAGES, {"anthropic-beta": "fast-mode-2026-02-01"}).json()["error"]["message"]
    )
    with pytest.raises(PlangateError, match="models"):
        prepared(CHAT, opening(CHAT, models=["dear"]), CHAT, pass_fields=("models",))
    assert [field_table.can_be_passed(name) for name in ("odd", "n", "top_k", "model", "messages.name")] == [
        True,
        *[False] * 4,
    ]


def said(*parts, **more):
    return [{"role": "user", "content": list(parts), **more}]


ESCAPES = [
    *(
        (route, {name: value}, name)
        for route in TYPES
        for name, value in [
            ("n", 2),
            ("best_of", 3),
            ("models", ["dear"]),
            ("previous_response_id", "resp_1"),
            ("mcp_servers", [{}]),
            ("enable_search", True),
            ("web_search_options", {}),
            ("service_tier", "priority"),
            ("speed", "fast"),
            ("n_predict", -1),
            ("background", True),
            ("prompt", {"id": "p"}),
            ("fallbacks", "default"),
            ("context_management", {"edits": [{"type": "compact_20260112"}]}),
        ]
    ),
    (CHAT, {"chat_template_kwargs": {"chat_template": "x"}}, "chat_template_kwargs.chat_template"),
    (CHAT, {"extra_body": {"google": {"cached_content": "c"}}}, "extra_body.google.cached_content"),
    (
        CHAT,
        {"messages": said(text("a") | {"video_url": {"url": "http://a.test"}})},
        "messages.0.content.0.video_url",
    ),
    (CHAT, {"messages": said(text("a") | {"image_url": {"url": URL}})}, "messages.0.content.0.image_url"),
    (CHAT, {"messages": said(text("a"), images=[png()])}, "messages.0.images"),
    (CHAT, {"messages": said(text("a"), Content=[Chat.image()])}, "messages.0.Content"),
    (CHAT, {"tools": [Chat.tool() | {"web_search": {"enable": True}}]}, "tools.0.web_search"),
    (CHAT, {"tools": [{"type": "builtin_function", "function": {"name": "$web_search"}}]}, "tools.0.type"),
    (MESSAGES, {"tools": [{"type": "web_search_20250305", "name": "web_search"}]}, "tools.0.type"),
    (MESSAGES, {"tools": [{"type": "advisor_20260301", "name": "advisor", "model": "dear"}]}, "tools.0.type"),
    (MESSAGES, {"messages": said({"type": "document", "source": {"type": "file"}})}, "messages.0.content.0"),
    (
        MESSAGES,
        {"messages": said({"type": "image", "source": {"type": "url"}})},
        "messages.0.content.0.source",
    ),
    (
        MESSAGES,
        {"messages": said({"type": "tool_result", "tool_use_id": "a", "content": [{"type": "document"}]})},
        "messages.0.content.0.content.0",
    ),
    (MESSAGES, {"system": [{"type": "tool_addition", "tool": {}}]}, "system.0"),
    (RESPONSES, {"reasoning": {"mode": "pro"}}, "reasoning.mode"),
    (RESPONSES, {"tools": [{"type": "code_interpreter"}]}, "tools.0.type"),
    (RESPONSES, {"input": [{"id": "msg_1"}]}, "input.0"),
    (RESPONSES, {"input": [{"type": "additional_tools", "role": "developer", "tools": []}]}, "input.0"),
    (RESPONSES, {"input": said({"type": "input_file", "file_id": "f"})}, "input.0.content.0"),
    (
        RESPONSES,
        {"input": said({"type": "input_image", "image_url": URL, "file_id": "f"})},
        "input.0.content.0.file_id",
    ),
    (
        RESPONSES,
        {"input": said({"type": "input_image", "image_url": "https://a.test/b.png"})},
        "input.0.content.0.image_url",
    ),
]


def test_no_field_at_any_depth_escapes_the_bound_or_chooses_a_model_a_price_or_a_server_side_tool():
    for route, fields, name in ESCAPES:
        for profile in TYPES:
            with pytest.raises(PlangateError) as refusal:
                prepared(route, opening(route, **fields), profile)
            assert [problem["field"] for problem in refusal.value.details["fields"]] == [name]


def test_fields_that_raise_usage_raise_the_bound(plangate, host):
    vendor = serve(plangate, Qwen(Model(reasoning_tokens=90_000)), CHAT, "qwen3.5-plus")
    ok(post(host, CHAT, thinking_budget=80_000))
    assert 80_000 < vendor.bill <= plangate.events()[0]["bound_tokens"]
    plangate.add_profile(model="qwen2.5-vl-7b")
    for fields, least in [
        ({"messages": said(Chat.image() | {"min_pixels": 4096**2})}, 4096**2 // 28**2),
        ({"messages": said(Chat.image()), "mm_processor_kwargs": {"min_pixels": 4096**2}}, 4096**2 // 28**2),
        ({"enable_thinking": True}, 32_000),
        ({"prediction": {"type": "content", "content": "x" * 20_000}}, 40_000),
    ]:
        refusal = error_of(post(plangate.add_host(0), CHAT, **fields), 429, "budget_exhausted")
        assert refusal["details"]["needed"] > least


UNION = {
    "type": "object",
    "oneOf": [{"$ref": "#/$defs/Tap"}, {"properties": {"key": {"type": "string"}}}],
    "$defs": {"Tap": POINT},
}
PAIR = {"type": "object", "properties": {"at": {"type": "array", "items": [{"type": "integer"}] * 2}}}


@pytest.mark.parametrize(
    ("kind", "profile", "model"),
    [
        (OpenAI, CHAT, "gpt-4o"),
        (OpenAI, RESPONSES, "gpt-6-astra"),
        (Anthropic, MESSAGES, "claude-opus-5-5"),
        (DeepSeek, CHAT, "deepseek-v4"),
    ],
)
def test_tools_that_a_model_would_refuse_are_adapted_on_every_route(
    plangate, provider, host, kind, profile, model
):
    vendor = serve(plangate, kind(), profile, model)
    for route in TYPES:
        tool = AGENTS[route].tool
        tools = [tool("phone.tap"), tool("phone_tap"), tool("x" * 100), tool("bare", {"type": "object"})]
        tools += [tool("union", UNION), tool("pair", PAIR), *(tool(f"t{n}", strict=True) for n in range(25))]
        tools += [tool("loose", POINT | {"required": []}, strict=True)]
        agent = agent_for(host, route, tools=tools)
        assert "phone.tap" in str(
            agent.said(agent.step(tool_choice={"type": "any"} if route == MESSAGES else "required"))
        )
        names = plangate.events()[0]["dropped_fields"].split(", ")
        assert ("tools.name" in names, "tools.strict" in names) == (True, kind is not DeepSeek)
        assert (
            ("tool_choice" in names)
            == (kind is not OpenAI)
            == (b"Reply by calling" in provider.requests[-1].body)
        )
        assert "phone.tap" in str(agent.said(agent.streamed()))
    assert vendor.refusals == []


def test_a_union_at_the_root_keeps_every_property_and_its_rule():
    request = opening(MESSAGES, tools=[Messages.tool("act", UNION)])
    schema = body_of(prepared(MESSAGES, request, MESSAGES))["tools"][0]["input_schema"]
    assert (list(schema["properties"]), "required" in schema) == (["x", "y", "key"], False)
    assert json.dumps({"oneOf": UNION["oneOf"]}, separators=(",", ":")) in schema["description"]


def test_a_history_is_put_in_a_form_that_a_chat_template_renders(plangate, provider, host):
    vendor = serve(plangate, LocalServer(), CHAT, "Qwen/Qwen3.5-9B")
    thought = assistant(
        [{"type": "reasoning", "reasoning": "Hm."}, text("Tapping.")], ("a", "tap", '{"x": 1')
    )
    messages = [
        system("Drive."),
        {"role": "developer", "content": "Be brief."},
        user("Go."),
        thought,
        result("a", "Bad."),
    ]
    response = post(host, CHAT, messages=messages)
    assert named(response) == {
        "messages.role",
        "messages.content.reasoning",
        "messages.tool_calls.function.arguments",
    }
    assert (provider.requests[-1].json["messages"][0], vendor.refusals) == (system("Drive.\n\nBe brief."), [])


def test_claudes_limit_on_many_images_is_told_and_no_image_is_resized():
    def request(count):
        return opening(CHAT, messages=said(Chat.image(1080, 2400), *[Chat.image()] * (count - 1)))

    assert prepared(CHAT, request(20), MESSAGES, "claude-opus-5-5").request.images[0].height == 2400
    with pytest.raises(PlangateError, match=r"2,000 pixels .* more than 20 images"):
        prepared(CHAT, request(21), MESSAGES, "claude-opus-5-5")


def test_odd_replies(plangate, provider, host):
    def choice(reply, **fields):
        provider.next(reply)
        return ok(post(host, CHAT, **fields))["choices"][0]

    plangate.add_profile()
    assert choice(openai_reply(TAP, finish_reason="SPII"))["finish_reason"] == "content_filter"
    for ending in ("function_call_filter: MALFORMED_FUNCTION_CALL", "SPII"):
        provider.next(openai_reply(TAP, finish_reason=ending))
        error_of(host.decide(), 502, "invalid_decision")
    assert choice(openai_reply(("back", "null")))["message"]["tool_calls"][0]["function"]["arguments"] == "{}"
    choice(openai_reply(TAP, usage={"prompt_tokens": 100, "completion_tokens": 1, "cached_tokens": 64}))
    assert plangate.events()[0]["cache_read_tokens"] == 64
    plangate.add_profile(RESPONSES)
    output = [{"type": "message", "content": [{"type": "output_text", "text": "Cut o"}]}]
    at_the_cap = {"status": "completed", "output": output, "usage": {"input_tokens": 9, "output_tokens": 30}}
    assert [choice(at_the_cap, max_tokens=cap)["finish_reason"] for cap in (30, 31)] == ["length", "stop"]
    plangate.add_profile(MESSAGES)
    chatty = anthropic_reply(text='Here is the {object}:\n```json\n{"a": 1}\n```\nAnything else?')
    assert choice(chatty, response_format={"type": "json_object"})["message"]["content"] == '{"a": 1}'


@pytest.mark.parametrize("route", TYPES)
def test_a_providers_reason_reaches_the_host_alone_and_without_the_key(
    capfd, plangate, provider, host, route
):
    plangate.add_profile()
    words = "This model's maximum context length is 8192 tokens. You wrote zebra"
    provider.default = respond(400, {"error": {"message": f"{words} with '{API_KEY}' or sk-te***key."}})
    with pytest.raises(
        (openai.BadRequestError, anthropic.BadRequestError), match=f"{words} with … or …"
    ) as raised:
        agent_for(host, route).ask()
    assert "provider_rejected" in str(raised.value.body)
    assert (host.counts(), "zebra" in plangate.dump() + str(capfd.readouterr())) == ((0, 0, 0), False)


def test_faults_of_the_profile_keep_their_fixed_wording(plangate, provider, host):
    plangate.add_profile()
    for status, error in [
        (401, {"message": "zebra"}),
        (404, {"message": "zebra"}),
        (400, {"message": "API key not valid, zebra."}),
        (400, {"message": "Your credit balance is too low, zebra."}),
        (429, {"message": "zebra", "code": "insufficient_quota"}),
    ]:
        provider.next(respond(status, {"error": error}))
        refusal = error_of(host.decide(), 502, "provider_error")
        assert (refusal["retryable"], "zebra" in refusal["message"], host.counts()) == (
            False,
            False,
            (0, 0, 0),
        )


def test_anthropics_sdk_tells_plangates_errors_apart(plangate, host):
    plangate.add_profile()
    host.limit(10)
    with pytest.raises(anthropic.RateLimitError, match="10 of 10 tokens") as spent:
        agent_for(host, MESSAGES).ask()
    host.token = "wrong"
    with pytest.raises(anthropic.AuthenticationError) as unknown:
        agent_for(host, MESSAGES).ask()
    assert (spent.value.type, unknown.value.type) == ("rate_limit_error", "authentication_error")
    assert spent.value.body["error"]["code"] == "budget_exhausted"


def test_a_large_screenshot_is_sent_as_a_view_of_the_hosts_own_bytes():
    data = base64.b64encode(base64.b64decode(png()) + bytes(60_000)).decode()
    block = {"type": "image", "source": {"type": "base64", "data": data}}
    part = {"type": "input_image", "image_url": f"data:image/jpeg;base64,{data}"}
    for route, model, request in [
        (
            MESSAGES,
            MessagesRequest,
            {"messages": said(block, {"type": "tool_result", "tool_use_id": "a", "content": [block]})},
        ),
        (
            RESPONSES,
            ResponsesRequest,
            {"input": [*said(part), {"type": "function_call_output", "call_id": "a", "output": [part]}]},
        ),
    ]:
        body = json.dumps(request).encode()
        reading = PROTOCOLS[route].read_request(parse_around_images(body, model.image_places))
        wire = encode(reading.document)
        assert ([image.base64.obj is body for image in wire.images], wire.text.count(b"image/png")) == (
            [True] * 2,
            2,
        )


REMOTE = {"type": "input_image", "image_url": "https://example.invalid/a.png"}
RESULT = {"type": "function_call_output", "call_id": "c", "output": "Done."}


@pytest.mark.parametrize(
    ("route", "sent"),
    [
        (RESPONSES, {"input": [RESULT | {"role": "user", "content": [REMOTE]}]}),
        (CHAT, {"messages": [{"role": "user", "content": "Hi", "parts": [{"inner": [REMOTE]}]}]}),
    ],
)
def test_a_field_that_is_relayed_unread_cannot_hold_media(route, sent):
    with pytest.raises(PlangateError, match="input_image is not supported"):
        prepared(route, sent, route)


def test_a_tools_examples_may_look_like_media():
    tool = {"name": "attach", "input_schema": {"type": "object"}, "input_examples": [{"type": "image"}]}
    assert body_of(prepared(MESSAGES, opening(MESSAGES, tools=[tool]), MESSAGES))["tools"] == [tool]


def test_tools_that_are_sent_but_not_allowed_are_in_the_bound():
    wide = {"type": "function", "name": "wide", "parameters": {"enum": [[]] * 1000}}
    allowed = {"type": "allowed_tools", "mode": "auto", "tools": []}
    ready = prepared(RESPONSES, opening(RESPONSES, tools=[wide], tool_choice=allowed), RESPONSES, "local")
    assert (len(body_of(ready)["tools"]), ready.request.hidden_tokens >= 6000) == (1, True)


def test_the_profiles_effort_wins_under_every_name():
    fields = {"reasoning": {"effort": "high"}, "chat_template_kwargs": {"reasoning_effort": "high"}}
    ready = prepared(CHAT, opening(CHAT, **fields), CHAT, "alias", reasoning_effort="low")
    assert b"high" not in ready.request.text
    assert ready.fit.dropped == {"reasoning.effort", "chat_template_kwargs.reasoning_effort"}


def test_a_signature_is_put_back_once_in_a_turn_with_no_content_and_a_repeated_call(plangate, provider, host):
    plangate.add_profile(CHAT)
    call = {"id": "call_abcdefghij", "type": "function", "function": {"name": "tap", "arguments": "{}"}}
    signed = call | {"extra_content": {"google": {"thought_signature": "SIGNED"}}}
    reply = {"choices": [{"message": {"tool_calls": [signed]}, "finish_reason": "tool_calls"}]}
    provider.default = respond(200, json.dumps(reply).encode())
    post(host, CHAT)
    post(host, CHAT, messages=[user("Go"), {"role": "assistant", "tool_calls": [call] * 50}])
    assert json.dumps(provider.requests[-1].json).count("SIGNED") == 1


@pytest.mark.parametrize("roles", ["user assistant", "assistant user", "user assistant system user"], ids=str)
def test_turns_that_are_added_or_moved_for_anthropic_are_named(roles):
    request = {"messages": [{"role": role, "content": "Hi"} for role in roles.split()]}
    assert prepared(CHAT, request, MESSAGES).fit.dropped == {"messages.role"}


@pytest.mark.parametrize(
    "written",
    [{"prompt_tokens_details": {"cache_creation_input_tokens": 900}}, {"cache_creation_input_tokens": 900}],
    ids=["Alibaba", "LiteLLM"],
)
def test_cache_writes_are_charged_under_each_of_their_names(plangate, provider, host, written):
    plangate.add_profile(CHAT)
    usage = {"prompt_tokens": 1000, "completion_tokens": 1, **written}
    reply = {"choices": [{"message": {"content": "Hi"}}], "usage": usage}
    provider.default = respond(200, json.dumps(reply).encode())
    post(host, CHAT)
    assert plangate.events()[0]["cache_write_tokens"] == 900


@pytest.mark.parametrize("option", ["resized_height", "max_dynamic_patch"])
def test_an_images_unknown_options_are_dropped_and_named(option):
    part = Chat.image() | {option: 9000}
    part["image_url"] = part["image_url"] | {option: 9000}
    ready = prepared(CHAT, {"messages": said(part)}, CHAT)
    assert option.encode() not in ready.request.text
    assert ready.fit.dropped == {f"messages.content.{option}", f"messages.content.image_url.{option}"}


@pytest.mark.parametrize(
    "step", ["plangate_planner.settlement.history_content", "plangate.providers.preparation.record_of"]
)
def test_a_fault_in_what_is_kept_of_a_reply_costs_no_settlement(plangate, host, monkeypatch, step):
    plangate.add_profile(CHAT)
    monkeypatch.setattr(step, lambda *arguments, **options: 1 / 0)
    ok(post(host, CHAT))
    assert host.counts() == (120, 0, 0)
