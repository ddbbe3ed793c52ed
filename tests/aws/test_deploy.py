"""moto cannot run a deployment, so CloudFormation is scripted, and botocore checks each call and reply."""

import uuid
from argparse import Namespace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from botocore.awsrequest import AWSResponse
from botocore.validate import validate_parameters

from plangate.core import aws
from plangate_cli.aws import bundle, deploy, progress
from plangate_cli.aws.stack import Stack
from plangate_cli.commands import maintenance
from plangate_cli.main import main
from tests.support.fake_aws import fake_aws
from tests.support.templates import Resolved, load, transform

STACK_ID = "arn:aws:cloudformation:eu-west-1:123456789012:stack/plangate/1"
BUCKET = "plangate-artifacts-123456789012-eu-west-1"
NESTED_ID = STACK_ID.replace("plangate", "plangate-Database")
OWN_DATABASE = "DatabaseSecretArn=arn:aws:secretsmanager:eu-west-1:123456789012:secret:own-AbCdEf"


class Account:
    def __init__(self):
        self.free_concurrency, self.gateway = 1000, {}
        self.status, self.parameters, self.change_sets, self.events, self.coming = None, {}, [], [], []
        self.failure = self.refusal = None
        self.failing, self.ends_in, self.nested_events, self.log_lines = "Migration", None, [], {}
        self.has_layer, self.layers_asked, self.examined = True, [], []
        self.plan, self.log_groups, self.snapshot_version = "PAID", [], None
        self.zones = {"eu-west-1a": "euw1-az1", "eu-west-1b": "euw1-az2", "eu-west-1c": "euw1-az3"}
        self.versions = dict.fromkeys(["16.8", "17.7", "17.9", "17.10", "17.10-limitless"], self.zones)

    def client(self, stack, service, **options):
        client = aws.new_client(service, stack.region, **options)
        assert service != "freetier" or stack.region == "us-east-1"
        if service not in ("s3", "sts"):
            client.meta.events.register("before-parameter-build", self._remember)
            client.meta.events.register("before-call", self._answer)
        return client

    def _remember(self, params, context, **_):
        context["given"] = params

    def _answer(self, model, context, **_):
        reply = getattr(self, model.name)(**context["given"])
        if "Error" in reply:
            return AWSResponse("", 400, {}, None), reply
        if model.output_shape:
            validate_parameters(reply, model.output_shape)
        return AWSResponse("", 200, {}, None), reply

    def GetAccount(self):
        return self.gateway

    def GetAccountSettings(self):
        return {"AccountLimit": {"UnreservedConcurrentExecutions": self.free_concurrency}}

    def GetAccountPlanState(self):
        if self.plan is None:
            return {"Error": {"Code": "ResourceNotFoundException", "Message": "Missing data"}}
        return {"accountId": "123456789012", "accountPlanType": self.plan, "accountPlanStatus": "ACTIVE"}

    def GetLayerVersionByArn(self, Arn):
        self.layers_asked.append(Arn)
        return {} if self.has_layer else {"Error": {"Code": "AccessDeniedException", "Message": "No policy"}}

    def DescribeLogGroups(self, logGroupNamePrefix):
        names = [name for name in self.log_groups if name.startswith(logGroupNamePrefix)]
        return {"logGroups": [{"logGroupName": name} for name in names]}

    def FilterLogEvents(self, logGroupName, **_):
        if not self.coming or logGroupName not in self.log_lines:
            return {"Error": {"Code": "ResourceNotFoundException", "Message": "The rollback deleted it."}}
        return {"events": [{"message": f"{line}\n"} for line in self.log_lines[logGroupName]]}

    def DescribeAvailabilityZones(self):
        zones = [
            {"ZoneName": name, "ZoneId": each, "State": "available"} for name, each in self.zones.items()
        ]
        return {"AvailabilityZones": zones}

    def DescribeOrderableDBInstanceOptions(self, **_):
        options = [
            {"EngineVersion": version, "AvailabilityZones": [{"Name": name} for name in zones]}
            for version, zones in self.versions.items()
        ]
        return {"OrderableDBInstanceOptions": options}

    def DescribeDBClusterSnapshots(self, **_):
        return {"DBClusterSnapshots": [{"EngineVersion": self.snapshot_version}]}

    def DeleteStack(self, StackName):
        assert self.status == "ROLLBACK_COMPLETE"
        self.status, self.parameters = None, {}
        return {}

    def GetTemplateSummary(self, TemplateURL):
        declared = load("template.yaml")["Parameters"].items()
        return {
            "Parameters": [
                {"ParameterKey": n, "DefaultValue": str(p.get("Default", ""))} for n, p in declared
            ]
        }

    def DescribeStacks(self, StackName):
        if self.status is None:
            return {
                "Error": {"Code": "ValidationError", "Message": f"Stack with id {StackName} does not exist"}
            }
        outputs = Resolved(**self.parameters).outputs if self.parameters else {}
        stack = {
            "StackName": StackName,
            "StackId": STACK_ID,
            "CreationTime": datetime.now(UTC),
            "StackStatus": self.status,
            "Parameters": [{"ParameterKey": n, "ParameterValue": v} for n, v in self.parameters.items()],
            "Outputs": [{"OutputKey": n, "OutputValue": output["Value"]} for n, output in outputs.items()],
        }
        return {"Stacks": [stack]}

    def CreateChangeSet(self, ChangeSetType, Parameters, **_):
        assert self.status != "ROLLBACK_COMPLETE"
        self.change_sets.append((ChangeSetType, {p["ParameterKey"]: p["ParameterValue"] for p in Parameters}))
        self._statuses = ["CREATE_PENDING", "FAILED" if self.refusal else "CREATE_COMPLETE"]
        return {"Id": "change-set", "StackId": STACK_ID}

    def DescribeChangeSet(self, ChangeSetName):
        return {"Status": self._statuses.pop(0), "StatusReason": self.refusal or ""}

    def ExecuteChangeSet(self, ChangeSetName):
        kind, parameters = self.change_sets[-1]
        if self.failure:
            rolled_back = "UPDATE_ROLLBACK_COMPLETE" if kind == "UPDATE" else "ROLLBACK_COMPLETE"
            self.status, self.parameters = self.ends_in or rolled_back, self.parameters or parameters
            cancelled = "Api", f"{kind}_FAILED", "Resource creation cancelled"
            steps = [cancelled, (self.failing, f"{kind}_FAILED", self.failure), cancelled]
        else:
            self.status, self.parameters = f"{kind}_COMPLETE", parameters
            steps = [("Network", f"{kind}_COMPLETE", "")]
        self.coming = [None, ("plangate", f"{kind}_IN_PROGRESS", ""), *steps, ("plangate", self.status, "")]
        return {}

    def DescribeStackEvents(self, StackName):
        if StackName == NESTED_ID:
            return {"StackEvents": self.nested_events}
        if self.coming and (step := self.coming.pop(0)):
            self.events.insert(0, stack_event(STACK_ID, *step))
        return {"StackEvents": self.events}


def stack_event(stack_id, resource, status, reason, **from_now):
    physical_id = {"plangate": STACK_ID, "Database": NESTED_ID}.get(resource)
    return {
        "EventId": str(uuid.uuid4()),
        "StackId": stack_id,
        "StackName": "plangate",
        "Timestamp": datetime.now(UTC) + timedelta(**from_now),
        "LogicalResourceId": resource,
        "PhysicalResourceId": physical_id or "other",
        "ResourceType": "AWS::CloudFormation::Stack" if physical_id else "Other",
        "ResourceStatus": status,
        "ResourceStatusReason": reason,
    }


@pytest.fixture
def account(monkeypatch, tmp_path):
    account = Account()
    account.bundle = tmp_path / "bundle.zip"
    account.bundle.write_text("first")
    monkeypatch.setattr(Stack, "client", lambda *arguments, **options: account.client(*arguments, **options))
    monkeypatch.setattr(bundle, "build_bundle", lambda architecture: account.bundle)
    for module in (deploy, progress):
        monkeypatch.setattr(module, "time", SimpleNamespace(sleep=lambda seconds: None))
    # The doctor needs running functions, and meets them in the emulated stack.
    monkeypatch.setattr(
        maintenance, "doctor", lambda *given, **options: account.examined.append((*given, options))
    )
    with fake_aws():
        yield account


def run(*arguments):
    """The command's complaint, if any."""
    with pytest.raises(SystemExit) as ended:
        main([*arguments, "--region", "eu-west-1"])
    return ended.value.code


def test_a_first_deployment_uploads_everything_and_says_what_to_do_next(account, capsys):
    assert run("deploy", "FunctionUrlTimeoutSeconds=300") is None

    [template] = transform((load("template.yaml"), account.parameters))
    stack, s3 = Resolved(template, **account.parameters), aws.new_client("s3", "eu-west-1")
    assert stack["Planner"]["Code"]["S3Bucket"] == BUCKET
    assert s3.get_object(Bucket=BUCKET, Key=stack["Planner"]["Code"]["S3Key"])["Body"].read() == b"first"
    for nested in stack.of_type("AWS::CloudFormation::Stack").values():
        s3.head_object(Bucket=BUCKET, Key=nested["TemplateURL"].partition(".com/")[2])
    printed = capsys.readouterr().out
    assert stack.outputs["ConsoleUrl"]["Value"] in printed
    assert stack.outputs["LongCallUrl"]["Value"] in printed
    assert "create-admin NAME --stack plangate --region eu-west-1" in printed
    assert account.examined == [
        (Namespace(stack="plangate", region="eu-west-1", url=None), {"while_setting_up": True})
    ]


def test_a_new_stack_streams_once_the_region_has_shown_the_layer_that_the_template_names(account):
    run("deploy")
    assert account.parameters["Streaming"] == "true"
    stack = Resolved(known={"AWS::Region": "eu-west-1"}, **account.parameters)
    assert stack["Planner"]["Layers"] == account.layers_asked


def test_a_region_that_cannot_stream_gets_the_buffered_stack_and_is_told(account, capsys):
    account.has_layer = False
    assert "layer is not in eu-west-1" in run("deploy", "Streaming=true")
    assert run("deploy") is None
    assert account.parameters["Streaming"] == "false"
    assert "Deploying with Streaming=false" in capsys.readouterr().out

    account.has_layer = True
    run("deploy")
    assert account.parameters["Streaming"] == "false"
    run("deploy", "Streaming=true")
    assert account.parameters["Streaming"] == "true"


@pytest.mark.parametrize(
    ("earlier", "streaming"),
    [("GatewayTimeoutSeconds=120", "true"), ("FunctionUrlTimeoutSeconds=300", "false")],
)
def test_a_stack_from_before_streaming_keeps_its_long_calls(account, earlier, streaming):
    run("deploy", earlier)
    del account.parameters["Streaming"]
    run("deploy")
    stack = Resolved(**account.parameters)
    assert (account.parameters["Streaming"], stack.broken_rules()) == (streaming, [])
    assert ("PlannerUrl" in stack.resources) == (streaming == "false")
    assert int(stack["Planner"]["Timeout"]) >= 300


@pytest.mark.parametrize(
    ("free", "given", "reserved"),
    [
        (1000, [], "200"),
        (1000, [OWN_DATABASE], "40"),
        (10, [], "0"),
        (299, [], "0"),
        (10, ["PlannerConcurrency=5"], "5"),
    ],
)
def test_concurrency_is_reserved_where_the_quota_allows(account, free, given, reserved):
    account.free_concurrency = free
    run("deploy", *given)
    assert account.parameters["PlannerConcurrency"] == reserved


@pytest.mark.parametrize(("gateway", "creates"), [({}, "true"), ({"cloudwatchRoleArn": "theirs"}, "false")])
def test_the_regions_gateway_log_role_is_never_replaced(account, gateway, creates):
    account.gateway = gateway
    run("deploy")
    account.gateway = {"cloudwatchRoleArn": "some"}
    run("deploy")
    assert account.parameters["CreateGatewayLogRole"] == creates


def test_an_upgrade_keeps_the_parameters_and_any_change_is_a_new_release(account):
    run("deploy", OWN_DATABASE, "AlertEmail=a=b@example.com")
    run("deploy")
    run("deploy", "LogRetentionDays=7")
    account.bundle.write_text("second")
    run("deploy")

    kinds, parameters = zip(*account.change_sets, strict=True)
    assert kinds == ("CREATE", "UPDATE", "UPDATE", "UPDATE")
    assert parameters[0] == parameters[1]
    assert len({each["Release"] for each in parameters}) == 3
    assert (parameters[3]["AlertEmail"], parameters[3]["LogRetentionDays"]) == ("a=b@example.com", "7")


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ("DatabaseSecretArn=", "is fixed when a stack is made"),
        ("MasterKeySecretArn=other", "is fixed when a stack is made"),
        ("DatabaseSnapshot=old", "is fixed when a stack is made"),
        ("AvailabilityZones=a,b", "is fixed when a stack is made"),
        ("AlertMail=a@example.com", "AlertEmail"),
        ("Release=mine", "is not one of the parameters"),
    ],
)
def test_a_parameter_that_is_unknown_or_would_abandon_the_data_changes_nothing(account, given, complaint):
    run("deploy", OWN_DATABASE)
    assert complaint in run("deploy", given)
    assert len(account.change_sets) == 1


def test_the_free_plan_stops_aurora_before_anything_is_made(account):
    account.plan = "FREE"
    assert "DatabaseSecretArn=ARN" in run("deploy")
    assert account.change_sets == []
    assert run("deploy", OWN_DATABASE) is None


def test_an_account_from_before_plans_deploys(account):
    account.plan = None
    assert run("deploy") is None


def test_zones_that_lack_a_service_are_passed_over(account):
    account.zones |= {"eu-west-1a": "use1-az3", "eu-west-1d": "euw1-az4"}
    account.versions["17.9"] = ["eu-west-1a", "eu-west-1c"]
    assert "no two zones" in run("deploy")

    account.versions["17.9"].append("eu-west-1d")
    run("deploy")
    network = Resolved(load("network.yaml"), **Resolved(**account.parameters)["Network"]["Parameters"])
    zones = [subnet["AvailabilityZone"] for subnet in network.of_type("AWS::EC2::Subnet").values()]
    assert zones == ["eu-west-1c", "eu-west-1c", "eu-west-1d"]


def test_a_stack_from_before_zones_were_chosen_keeps_its_subnets(account):
    run("deploy")
    del account.parameters["AvailabilityZones"]
    run("deploy")
    network = Resolved(load("network.yaml"), **Resolved(**account.parameters)["Network"]["Parameters"])
    assert network["PrivateSubnetB"]["AvailabilityZone"] == network.resolve({"Fn::GetAZs": ""})[1]


@pytest.mark.parametrize(
    ("snapshot", "withdrawn", "given", "version"),
    [
        (None, None, [], "17.9"),
        (None, "17.9", [], "17.10"),
        (None, None, ["DatabaseEngineVersion=16.8"], "16.8"),
        ("17.10", None, [], "17.10"),
        ("17.8", None, [], "17.10"),
        ("16.8", None, [], "16.8"),
    ],
)
def test_the_engine_version_is_one_that_the_region_and_the_snapshot_allow(
    account, snapshot, withdrawn, given, version
):
    account.snapshot_version = snapshot
    account.versions.pop(withdrawn, None)
    run("deploy", *given, *(["DatabaseSnapshot=final"] if snapshot else []))
    assert account.parameters["DatabaseEngineVersion"] == version


def test_an_engine_version_that_cannot_work_is_refused_with_those_that_can(account):
    assert "offers: 16.8, 17.7, 17.9, 17.10" in run("deploy", "DatabaseEngineVersion=12.1")
    account.snapshot_version = "17.10"
    assert "snapshot of 17.10: 17.10" in run("deploy", "DatabaseSnapshot=final", "DatabaseEngineVersion=17.9")
    assert account.change_sets == []


def test_logs_that_an_earlier_stack_left_are_named_and_another_stacks_are_not(account):
    account.log_groups = ["/plangate/plangate/access", "/plangate/plangate-two/access"]
    assert run("deploy").splitlines()[1:] == [
        "  aws logs delete-log-group --log-group-name /plangate/plangate/access --region eu-west-1"
    ]


def test_a_failure_is_reported_with_its_first_cause_and_the_log_that_the_rollback_deletes(account):
    run("deploy")
    account.failure = "The database cannot be reached."
    account.log_lines["/plangate/plangate/operations"] = [f"line {number}" for number in range(50)]
    assert run("deploy").splitlines() == [
        "plangate: The deployment ended in UPDATE_ROLLBACK_COMPLETE.",
        "Migration: The database cannot be reached.",
        "The last lines of /plangate/plangate/operations:",
        *(f"  line {number}" for number in range(30, 50)),
        "The previous release still serves. Fix the cause, and deploy again.",
    ]
    account.refusal = "Give both DomainName and CertificateArn, or neither."
    assert run("deploy").endswith(account.refusal)


def test_a_nested_stacks_own_cause_is_reported(account):
    account.failing, account.failure = "Database", "Embedded stack was not successfully created"
    account.nested_events = [
        stack_event(NESTED_ID, "Writer", "CREATE_FAILED", "Resource creation cancelled", hours=2),
        stack_event(NESTED_ID, "Proxy", "CREATE_FAILED", "Not supported in this Availability Zone", hours=1),
        stack_event(NESTED_ID, "Cluster", "UPDATE_FAILED", "An earlier deployment's", hours=-1),
    ]
    assert run("deploy").splitlines()[1:3] == [
        "Database/Proxy: Not supported in this Availability Zone",
        "Name two other zones with AvailabilityZones=A,B.",
    ]


def test_an_account_held_to_512_mb_is_told_the_parameter_and_the_next_try_works(account):
    account.failing = "MemoryCheck"
    account.failure = (
        "'MemorySize' value failed to satisfy constraint: Member must have value less than or equal to 512"
    )
    assert "Add SmallFunctions=true" in run("deploy")

    account.failure = None
    assert run("deploy", "SmallFunctions=true") is None
    assert [kind for kind, _ in account.change_sets] == ["CREATE", "CREATE"]
    functions = Resolved(**account.parameters).of_type("AWS::Lambda::Function").values()
    assert {function["MemorySize"] for function in functions} == {512}


@pytest.mark.parametrize(
    ("status", "advice"),
    [
        ("UPDATE_ROLLBACK_FAILED", "continue-update-rollback --stack-name plangate --region eu-west-1"),
        ("UPDATE_FAILED", "rollback-stack"),
        ("ROLLBACK_FAILED", "delete-stack"),
        ("CREATE_FAILED", "delete-stack"),
        ("DELETE_FAILED", "delete-stack"),
    ],
)
def test_a_stuck_stack_is_left_alone_with_the_way_out_of_its_state(account, status, advice):
    account.failure, account.ends_in = "It broke.", status
    assert advice in run("deploy")
    assert advice in run("deploy")
    assert len(account.change_sets) == 1


def test_a_stack_that_is_busy_or_another_programs_is_left_alone(account):
    for account.status in ("CREATE_COMPLETE", "ROLLBACK_COMPLETE"):
        assert "not Plangate's" in run("deploy")
    account.status = None
    run("deploy")
    account.status = "UPDATE_IN_PROGRESS"
    assert "has finished" in run("deploy")
    assert len(account.change_sets) == 1


def test_a_command_for_a_stack_never_falls_back_to_the_local_database(account):
    assert "no stack named other in eu-west-1" in run("verify", "--stack", "other")
    assert "must name the stack" in run("migrate", "--stack", "")
    assert "must name the stack" in run("migrate")


def test_missing_credentials_or_region_are_named_before_anything_is_built(monkeypatch, tmp_path, capsys):
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_DEFAULT_REGION"):
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    with fake_aws():
        assert "no AWS credentials" in run("deploy")
        with pytest.raises(SystemExit, match="Give --region"):
            main(["deploy"])
    assert capsys.readouterr().out == ""
