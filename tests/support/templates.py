"""The templates as CloudFormation would see them: transformed by SAM, then resolved."""

import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

from cfnlint.decode import cfn_yaml

from plangate_cli.aws.templates import templates
from plangate_cli.aws.toolchain import uv_program

STACK_NAME = "plangate-test"
FUNCTIONS = ("Planner", "Admin", "Cleanup", "Operations")
DEPLOYMENT = {"ArtifactBucket": "artifacts", "BundleKey": "b/b.zip", "TemplatesKey": "t", "Release": "one"}

_TRANSLATOR = "aws-sam-translator==1.115.0"
_NO_VALUE = object()
_PSEUDO = {
    "AWS::AccountId": "123456789012",
    "AWS::NoValue": _NO_VALUE,
    "AWS::Partition": "aws",
    "AWS::Region": "us-east-1",
    "AWS::StackId": f"arn:aws:cloudformation:us-east-1:123456789012:stack/{STACK_NAME}/1a2b3c4d-0-0-0-0",
    "AWS::StackName": STACK_NAME,
    "AWS::URLSuffix": "amazonaws.com",
}


def load(name):
    return json.loads(_as_json(templates()[name]))


@cache
def _as_json(yaml):
    return json.dumps(cfn_yaml.loads(yaml))


def transform(*jobs):
    """Each job is a template and its parameters."""
    script = Path(__file__).with_name("sam_transform.py")
    options = "--quiet", "--no-project", "--isolated", "--python", sys.executable, "--with", _TRANSLATOR
    command = [uv_program(), "run", *options, "python", "-P", script]
    done = subprocess.run(command, input=json.dumps(jobs), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@cache
def transformed():
    return transform((load("template.yaml"), DEPLOYMENT))[0]


class Resolved:
    """A resource's id or attribute resolves to `<Name>` or `<Name.Attribute>`, unless `known` has it."""

    def __init__(self, template=None, known=None, **parameters):
        self.template = template or transformed()
        declared = self.template.get("Parameters", {})
        assert parameters.keys() <= declared.keys()
        defaults = {name: str(each.get("Default", f"<{name}>")) for name, each in declared.items()}
        self.values = _PSEUDO | defaults | DEPLOYMENT | parameters | (known or {})
        self._present = self._section("Resources")
        self.resources, self.outputs = self.resolve(self._present), self.resolve(self._section("Outputs"))

    def __getitem__(self, name):
        return self.resources[name].get("Properties", {})

    def of_type(self, kind):
        return {name: self[name] for name, each in self.resources.items() if each["Type"] == kind}

    def environment(self, function):
        return self[function]["Environment"]["Variables"]

    def rights(self, function):
        """Every (action, resource) in the policies of the function's role."""
        role = self[self[function]["Role"].removeprefix("<").removesuffix(".Arn>")]
        return {
            (action, resource)
            for policy in role["Policies"]
            for statement in policy["PolicyDocument"]["Statement"]
            for action in _as_list(statement["Action"])
            for resource in _as_list(statement["Resource"])
        }

    def integration(self, path):
        """The route that API Gateway picks for a path, and that route's integration."""
        paths = self["Api"]["Body"]["paths"]
        route = exact if (exact := "/" + path.strip("/")) in paths else "/{proxy+}"
        [method] = paths[route].values()
        return route, method["x-amazon-apigateway-integration"]

    def function_for(self, path):
        uri = self.integration(path)[1]["uri"]
        return re.search(r"functions/<(\w+?)(?:Aliaslive|\.Arn)>/(response-streaming-)?invocations", uri)[1]

    def made_before(self, name):
        """The resources that CloudFormation waits for, directly or not."""
        resource = self.resources[name]
        direct = {*_as_list(resource.get("DependsOn", [])), *re.findall(r"<(\w+)", json.dumps(resource))}
        return direct.union(*map(self.made_before, direct))

    def broken_rules(self):
        return [
            assertion["AssertDescription"]
            for rule in self.template["Rules"].values()
            if self.resolve(rule.get("RuleCondition", True))
            for assertion in rule["Assertions"]
            if not self.resolve(assertion["Assert"])
        ]

    def resolve(self, node):
        if isinstance(node, list):
            return [value for value in map(self.resolve, node) if value is not _NO_VALUE]
        if not isinstance(node, dict):
            return node
        match list(node.items()):
            case [("Ref", name)]:
                return self._value(name)
            case [("Condition", str(name))]:
                return self._holds(name)
            case [("Fn::If", [condition, then, otherwise])]:
                return self.resolve(then if self._holds(condition) else otherwise)
            case [(name, arguments)] if name.startswith("Fn::"):
                return self._call(name[4:], self.resolve(arguments))
        resolved = {name: self.resolve(value) for name, value in node.items()}
        return {name: value for name, value in resolved.items() if value is not _NO_VALUE}

    def _call(self, function, arguments):
        match function, arguments:
            case "Equals", [left, right]:
                return str(left) == str(right)
            case "Not", [condition]:
                return not condition
            case (("And" | "Or"), conditions):
                return (all if function == "And" else any)(conditions)
            case "GetAtt", parts:
                return self._value(".".join(_as_list(parts)))
            case "GetAZs", _:
                return ["us-east-1a", "us-east-1b"]
            case "Join", [separator, parts]:
                return separator.join(parts)
            case "Split", [separator, text]:
                return text.split(separator)
            case "Select", [index, choices]:
                return choices[index]
            case "Sub", str(text):
                return self._call("Sub", [text, {}])
            case "Sub", [text, names]:
                return re.sub(
                    r"\$\{(.+?)\}", lambda found: names.get(found[1]) or self._value(found[1]), text
                )
        raise NotImplementedError(function)

    def _value(self, name):
        if name in self.values:
            return self.values[name]
        assert name.partition(".")[0] in self._present, f"{name} does not exist with these parameters"
        return f"<{name}>"

    def _holds(self, condition):
        return self.resolve(self.template["Conditions"][condition])

    def _section(self, name):
        entries = self.template.get(name, {}).items()
        return {
            key: each for key, each in entries if "Condition" not in each or self._holds(each["Condition"])
        }


def _as_list(value):
    return value if isinstance(value, list) else [value]
