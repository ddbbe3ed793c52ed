import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from plangate.core.config import Config
from plangate.core.errors import Code, PlangateError
from plangate.core.telemetry import NAMESPACE, Metric
from plangate.keys.secret_box import parse_keys
from plangate.web.http import Request, Response
from plangate_admin.app import app as admin_app
from plangate_admin.handler import handler as admin
from plangate_cli.aws.parameters import SET_BY_DEPLOY
from plangate_cli.aws.templates import templates
from plangate_cli.aws.toolchain import CHECKOUT, PYTHON_VERSION
from plangate_planner.app import app as planner_app
from tests.support.deployment import generate_secret
from tests.support.gateway import rest_event
from tests.support.templates import DEPLOYMENT, FUNCTIONS, STACK_NAME, Resolved, load, transform, transformed

OWN = "arn:aws:secretsmanager:us-east-1:123456789012:secret:own-AbCdEf"
WAYS = {
    "aurora": {},
    "restored": {"DatabaseSnapshot": "final", "MasterKeySecretArn": OWN.replace("own", "key")},
    "own database": {"DatabaseSecretArn": OWN},
    "every option": {
        "DatabaseSecretArn": OWN,
        "RuntimeDatabaseSecretArn": OWN.replace("own", "runtime"),
        "SubnetIds": "subnet-a,subnet-b",
        "SecurityGroupIds": "sg-a",
        "Streaming": "false",
        "GatewayTimeoutSeconds": "120",
        "FunctionUrlTimeoutSeconds": "300",
        "PlannerConcurrency": "40",
        "DomainName": "plangate.example.com",
        "CertificateArn": "certificate",
        "AlertEmail": "alerts@example.com",
        "AlertUrlsSecretArn": OWN.replace("own", "urls"),
        "OidcIssuer": "https://id.example.com",
        "OidcClientId": "plangate",
        "OidcClientSecretArn": OWN.replace("own", "client"),
        "OidcRoles": "platform=admin, qa=viewer",
        "CreateGatewayLogRole": "true",
    },
}


@pytest.fixture(params=WAYS)
def stack(request):
    return Resolved(**WAYS[request.param])


@pytest.fixture
def monitoring():
    return Resolved(load("monitoring.yaml"), **Resolved()["Monitoring"]["Parameters"])


def config_of(stack, function):
    return Config.from_environment({name: str(value) for name, value in stack.environment(function).items()})


def test_every_template_passes_cfn_lint_before_and_after_the_sam_transform(tmp_path):
    for name, text in templates().items():
        (tmp_path / name).write_text(text)
    jobs = [(load(name), DEPLOYMENT) for name in templates()]
    jobs.append((load("template.yaml"), DEPLOYMENT | {"Streaming": "false"}))
    for number, result in enumerate(transform(*jobs)):
        assert not any(each["Type"].startswith("AWS::Serverless") for each in result["Resources"].values())
        (tmp_path / f"{number}.json").write_text(json.dumps(result))
    cfn_lint = Path(sys.executable).with_name("cfn-lint")
    linted = subprocess.run([cfn_lint, *tmp_path.iterdir()], capture_output=True, text=True)
    assert linted.returncode == 0, linted.stdout + linted.stderr


def test_no_template_uses_yaml_aliases_which_cloudformation_refuses():
    assert not [name for name, text in templates().items() if re.search(r": [&*]\w", text)]


def test_nested_stacks_get_their_parameters_and_give_their_outputs():
    stack, text = Resolved(), json.dumps(Resolved().resources) + json.dumps(Resolved().outputs)
    nested = stack.of_type("AWS::CloudFormation::Stack")
    files = {name: properties["TemplateURL"].rpartition("/")[2] for name, properties in nested.items()}
    assert {*files.values(), "template.yaml"} == templates().keys()
    for name, file in files.items():
        child = load(file)
        assert nested[name].get("Parameters", {}).keys() == child.get("Parameters", {}).keys()
        assert set(re.findall(rf"<{name}\.Outputs\.(\w+)>", text)) == child["Outputs"].keys()


def test_only_what_deploy_sets_lacks_a_default():
    parameters = load("template.yaml")["Parameters"]
    assert {name for name, each in parameters.items() if "Default" not in each} == set(SET_BY_DEPLOY)


def test_the_manual_names_every_parameter_and_alarm(monitoring):
    manual = "".join((CHECKOUT / "docs" / page).read_text() for page in ("deploying.md", "operating.md"))
    parameters = load("template.yaml")["Parameters"].keys() - set(SET_BY_DEPLOY)
    names = *parameters, *monitoring.of_type("AWS::CloudWatch::Alarm")
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_parameters_that_make_no_sense_together_are_refused(stack):
    assert stack.broken_rules() == []
    halves = "DomainName", "CertificateArn", "SubnetIds", "DatabaseSnapshot", "RuntimeDatabaseSecretArn"
    for half in (*halves, "FunctionUrlTimeoutSeconds", "OidcIssuer", "OidcRoles"):
        assert any(half in message for message in Resolved(**{half: "x"}).broken_rules())


def test_the_pattern_for_roles_passes_only_what_the_admin_function_can_read():
    pattern = load("template.yaml")["Parameters"]["OidcRoles"]["AllowedPattern"]
    for roles in ("a=admin", "Our Team = viewer; b=operator,"):
        assert re.fullmatch(pattern, roles)
        assert config_of(Resolved(**WAYS["every option"] | {"OidcRoles": roles}), "Admin").oidc_roles
    assert not any(re.fullmatch(pattern, roles) for roles in ("admin", "a=root", "a=admin,b"))


def test_each_route_reaches_its_function_and_may_invoke_it(stack):
    permissions = stack.of_type("AWS::Lambda::Permission").values()
    allowed = {(each["FunctionName"], each.get("SourceArn", "").rpartition(":")[2]) for each in permissions}
    for function, target, app in (
        ("Planner", "<PlannerAliaslive>", planner_app),
        ("Admin", "<Admin>", admin_app),
    ):
        for route in app.routes:
            assert stack.function_for(route.path) == function, route.path
        assert (target, "<Api>/*") in allowed
    assert stack["Api"]["Body"]["paths"].keys() == {"/", "/{proxy+}"} | {r.path for r in planner_app.routes}


def test_nothing_but_iam_can_invoke_the_operations_function(stack):
    users = [
        name for name, each in stack.resources.items() if re.search(r"<Operations[.>]", json.dumps(each))
    ]
    assert users == ["Migration"]


@pytest.mark.parametrize("function", FUNCTIONS)
def test_each_function_has_its_handler_and_the_variables_that_it_needs(stack, function):
    properties, variables = stack[function], stack.environment(function)
    if "Layers" in properties:
        assert (CHECKOUT / "functions/planner" / properties["Handler"]).is_file()
        variables = {name: value for name, value in variables.items() if not name.startswith("AWS_")}
    else:
        module, _, name = properties["Handler"].rpartition(".")
        assert module == f"plangate_{function.lower()}.handler"
        assert callable(getattr(import_module(module), name))
    assert (properties["Runtime"], properties["Architectures"]) == (f"python{PYTHON_VERSION}", ["arm64"])
    log_group = properties["LoggingConfig"]["LogGroup"].strip("<>")
    assert stack[log_group]["RetentionInDays"]
    assert ("logs:PutLogEvents", f"<{log_group}.Arn>") in stack.rights(function)

    assert variables.keys() <= {field.alias for field in Config.model_fields.values()} | {
        "PLANGATE_STACK_NAME"
    }
    config = config_of(stack, function)
    assert config.database_secret_arn
    assert bool(config.database_url) == ("Database" in stack.resources)
    assert bool(config.master_key_secret_arn) == (function != "Cleanup")
    assert bool(config.gateway_timeout_seconds) == (function in ("Planner", "Admin"))
    assert bool(config.alerts_topic_arn) == (function in ("Cleanup", "Operations"))
    assert ("VpcConfig" in properties) == ("VpcAccess" in stack.resources)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_each_role_allows_exactly_what_its_variables_name(stack, function):
    config = config_of(stack, function)
    secrets = config.database_secret_arn, config.runtime_database_secret_arn, config.master_key_secret_arn
    secrets += config.alert_urls_secret_arn, config.oidc_client_secret_arn
    needed = {("secretsmanager:GetSecretValue", arn) for arn in secrets}
    needed.add(("sns:Publish", config.alerts_topic_arn))
    if function == "Operations":
        written = (
            config.master_key_secret_arn,
            config.create_runtime_role and config.runtime_database_secret_arn,
        )
        for action in ("PutSecretValue", "UpdateSecretVersionStage"):
            needed |= {(f"secretsmanager:{action}", arn) for arn in written}
    else:
        assert config.database_secret_arn != stack.environment("Operations")["PLANGATE_DATABASE_SECRET_ARN"]
    granted = {right for right in stack.rights(function) if not right[0].startswith("logs:")}
    assert granted == {(action, arn) for action, arn in needed if arn}


def test_new_code_waits_for_the_migration_which_runs_for_every_release(stack):
    assert stack["Migration"]["Release"] == DEPLOYMENT["Release"]
    assert (
        stack["Migration"]["WaitSeconds"]
        < stack["Operations"]["Timeout"]
        < stack["Migration"]["ServiceTimeout"]
    )
    assert {name: stack.resources[name].get("DependsOn") for name in FUNCTIONS} == {
        "Operations": None,
        "Cleanup": "Migration",
        "Admin": "Migration",
        "Planner": ["Migration", "Cleanup"],
    }


def test_each_release_publishes_a_snapstart_version_and_deletes_the_last():
    before = Resolved()
    after = Resolved(transform((load("template.yaml"), DEPLOYMENT | {"Release": "two"}))[0])
    [old], [new] = before.of_type("AWS::Lambda::Version"), after.of_type("AWS::Lambda::Version")
    assert old != new
    assert before["Planner"]["Description"] != after["Planner"]["Description"]
    assert before["Planner"]["SnapStart"] == {"ApplyOn": "PublishedVersions"}
    assert before.resources[old]["DeletionPolicy"] == "Delete"


def test_the_data_outlives_the_stack_and_the_generated_key_is_a_fernet_key():
    key, cluster = transformed()["Resources"]["MasterKey"], load("database.yaml")["Resources"]["Cluster"]
    assert (key["DeletionPolicy"], key["UpdateReplacePolicy"]) == ("RetainExceptOnCreate", "Retain")
    assert (cluster["DeletionPolicy"], cluster["UpdateReplacePolicy"]) == ("Snapshot", "Snapshot")
    # An edit to this would make CloudFormation overwrite the key of every deployed stack.
    recipe = key["Properties"]["GenerateSecretString"]
    assert recipe == {"PasswordLength": 43, "ExcludePunctuation": True}
    assert all(parse_keys(generate_secret(recipe)) for _ in range(200))


@pytest.mark.parametrize(
    ("gateway", "url", "function"), [("29", "0", 29), ("120", "0", 120), ("29", "600", 600)]
)
def test_one_parameter_moves_the_gateway_the_function_and_the_deadline(gateway, url, function):
    stack = Resolved(Streaming="false", GatewayTimeoutSeconds=gateway, FunctionUrlTimeoutSeconds=url)
    for route in planner_app.routes:
        if route.method == "POST":
            assert int(stack.integration(route.path)[1]["timeoutInMillis"]) == int(gateway) * 1000
    assert config_of(stack, "Planner").gateway_call_seconds < int(gateway)
    assert int(stack["Planner"]["Timeout"]) == function
    assert ("PlannerUrl" in stack.resources) == ("LongCallUrl" in stack.outputs) == (url != "0")


@pytest.mark.parametrize(
    ("streaming", "mode", "milliseconds", "call"),
    [
        ("true", "STREAM", 900_000, "2021-11-15/functions/<PlannerAliaslive>/response-streaming-invocations"),
        ("false", None, 29_000, "2015-03-31/functions/<PlannerAliaslive>/invocations"),
    ],
)
def test_each_mode_has_its_integration_after_the_sam_transform(streaming, mode, milliseconds, call):
    [template] = transform((load("template.yaml"), DEPLOYMENT | {"Streaming": streaming}))
    stack = Resolved(template, Streaming=streaming)
    for route in planner_app.routes:
        integration = stack.integration(route.path)[1]
        assert integration["uri"] == f"arn:aws:apigateway:us-east-1:lambda:path/{call}"
        assert integration.get("responseTransferMode") == mode
        assert int(integration["timeoutInMillis"]) == milliseconds == int(stack["Planner"]["Timeout"]) * 1000
    assert "responseTransferMode" not in stack.integration("/v1/hosts")[1]
    assert stack["Planner"]["SnapStart"] == {"ApplyOn": "PublishedVersions"}
    assert (
        ("Layers" in stack["Planner"])
        == ("AWS_LAMBDA_EXEC_WRAPPER" in stack.environment("Planner"))
        == bool(mode)
    )
    for function in ("Planner", "Admin"):
        config = config_of(stack, function)
        assert (config.gateway_streams, config.gateway_call_seconds) == ((True, 296) if mode else (False, 25))


def test_the_gateway_passes_every_header_on_and_checks_no_key_itself():
    body = Resolved()["Api"]["Body"]
    assert not re.search("security|api-key|requestParameters", json.dumps(body))
    assert {Resolved().integration(path)[1]["type"] for path in body["paths"]} == {"aws_proxy"}


def test_the_memory_limit_is_met_before_aurora_is_made():
    stack = Resolved()
    assert stack["MemoryCheck"]["MemorySize"] == max(stack[name]["MemorySize"] for name in FUNCTIONS)
    assert "MemoryCheck" in stack.made_before("Database")


def test_the_gateways_log_role_is_set_after_the_api_and_before_its_stage():
    stack = Resolved(CreateGatewayLogRole="true")
    [stage] = stack.of_type("AWS::ApiGateway::Stage")
    assert "Api" in stack.made_before("GatewayAccount")
    assert "GatewayAccount" in stack.made_before(stage) - stack.made_before("Api")


def test_concurrency_is_reserved_only_when_asked():
    assert "ReservedConcurrentExecutions" not in Resolved()["Planner"]
    assert Resolved(PlannerConcurrency="40")["Planner"]["ReservedConcurrentExecutions"] == "40"


def test_the_one_stage_is_regional_throttled_and_logs_no_content(stack):
    [stage] = stack.of_type("AWS::ApiGateway::Stage").values()
    [deployment] = stack.of_type("AWS::ApiGateway::Deployment").values()
    assert "StageName" not in deployment
    assert stack["Api"]["EndpointConfiguration"]["Types"] == ["REGIONAL"]
    every, check = stage["MethodSettings"]
    assert int(every["ThrottlingRateLimit"]) > check["ThrottlingRateLimit"] > 0
    assert not every["DataTraceEnabled"]
    assert not check["DataTraceEnabled"]
    path = check["ResourcePath"].removeprefix("/").replace("~1", "/")
    assert check["HttpMethod"].lower() in stack["Api"]["Body"]["paths"][path]
    assert set(json.loads(stage["AccessLogSetting"]["Format"]).values()) == {
        f"$context.{name}"
        for name in (
            *("requestId", "requestTime", "identity.sourceIp", "httpMethod", "resourcePath"),
            *("status", "responseLatency", "error.responseType"),
        )
    }


def test_the_gateways_own_errors_have_plangates_shape():
    responses = Resolved()["Api"]["Body"]["x-amazon-apigateway-gateway-responses"]
    assert responses.keys() >= {
        "THROTTLED",
        "REQUEST_TOO_LARGE",
        "INTEGRATION_TIMEOUT",
        "DEFAULT_4XX",
        "DEFAULT_5XX",
    }
    for kind, response in responses.items():
        body = json.loads(response["responseTemplates"]["application/json"])
        code, retryable = Code(body["error"]["code"]), kind == "THROTTLED"
        ours = Response.error(
            PlangateError(code, body["error"]["message"], retryable=retryable), "$context.requestId"
        )
        assert body == json.loads(ours.body)
        assert int(response.get("statusCode", code.status)) == code.status
        header = response["responseParameters"]["gatewayresponse.header.x-should-retry"]
        assert header == f"'{ours.headers['x-should-retry']}'"


@pytest.mark.parametrize(
    ("path", "url_path", "prefix"),
    [
        ("/", "/prod", "/prod"),
        ("/", "/prod/", "/prod"),
        ("/console/", "/prod/console/", "/prod"),
        ("/", "/", ""),
    ],
)
def test_the_stage_is_found_with_or_without_a_final_slash(path, url_path, prefix):
    event = rest_event("GET", path, {}) | {"requestContext": {"path": url_path}}
    assert Request(admin.infer(event, None).scope, None).path_prefix == prefix


def assert_emitted(namespace, name, dimensions):
    if namespace == NAMESPACE:
        assert dimensions.keys() == {"service", "stack"}
        assert dimensions["stack"] == STACK_NAME
        folders = CHECKOUT / "functions" / dimensions["service"], CHECKOUT / "shared/plangate/web"
        assert any(
            f"Metric.{Metric(name).name}" in path.read_text() for f in folders for path in f.rglob("*.py")
        )
    elif namespace == "AWS/Lambda":
        assert name in ("Throttles", "Errors", "ConcurrentExecutions")
        assert dimensions in ({"FunctionName": "<Planner>"}, {"FunctionName": "<Admin>"})
    else:
        assert (namespace, dimensions) == ("AWS/ApiGateway", {"ApiName": Resolved()["Api"]["Name"]})
        assert name in ("Count", "4XXError", "5XXError")


def test_each_alarm_watches_a_metric_that_is_emitted_and_tells_the_topic(monitoring):
    alarms = monitoring.of_type("AWS::CloudWatch::Alarm")
    for name, alarm in alarms.items():
        dimensions = {each["Name"]: each["Value"] for each in alarm["Dimensions"]}
        assert_emitted(alarm["Namespace"], alarm["MetricName"], dimensions)
        assert alarm["AlarmActions"] == ["<AlertsTopic>"]
        assert (alarm["TreatMissingData"] == "breaching") == (name == "CleanupNotRunning")
    watched = {alarm["MetricName"] for alarm in alarms.values()}
    assert watched >= {
        "PlannerUnavailable",
        "ProviderErrors",
        "ExpiredHolds",
        "Overruns",
        "Throttles",
        "CleanupRuns",
    }
    assert Resolved()["CleanupEveryMinute"]["ScheduleExpression"] == "rate(1 minute)"


def test_the_dashboard_shows_only_metrics_that_are_emitted(monitoring):
    widgets = json.loads(monitoring["Dashboard"]["DashboardBody"])["widgets"]
    assert widgets
    for widget in widgets:
        for namespace, name, *rest in widget["properties"]["metrics"]:
            assert_emitted(namespace, name, dict(zip(rest[::2], rest[1::2], strict=False)))
