"""Commands that build for AWS and deploy there."""

import os
import re
import shlex
import sys
from argparse import Namespace

from plangate_cli.commands import AddCommand, maintenance


def register(add: AddCommand) -> None:
    parser = add(bundle)
    parser.add_argument(
        "--architecture", choices=("arm64", "x86_64"), default="arm64", help="(default: %(default)s)"
    )

    parser = add(deploy)
    parser.add_argument(
        "parameters",
        nargs="*",
        type=name_equals_value,
        metavar="NAME=VALUE",
        help="a parameter of infra/template.yaml; one that is left out keeps its value",
    )
    parser.add_argument("--stack", default="plangate", type=stack_name, help="(default: %(default)s)")
    parser.add_argument("--region", help="(default: that of your AWS settings)")


def bundle(arguments: Namespace) -> None:
    """Build the Lambda bundle into build/, without deploying it."""
    from plangate_cli.aws.bundle import build_bundle, unzipped_bytes

    path = build_bundle(arguments.architecture)
    print(f"Built {path}: {unzipped_bytes(path) / 1024**2:.0f} MB unzipped.")


def deploy(arguments: Namespace) -> int:
    """Build the bundle and deploy it to AWS, or upgrade the stack that is there."""
    from plangate_cli.aws import deploy as deployment
    from plangate_cli.aws.bundle import build_bundle
    from plangate_cli.aws.stack import Stack, explained_aws_errors

    stack = Stack(arguments.stack, arguments.region)
    with explained_aws_errors():
        stack.describe()  # Missing credentials should show now, not after the build.
        print("Building the bundle. The first time takes a minute.", flush=True)
        outputs = deployment.deploy(stack, build_bundle("arm64"), dict(arguments.parameters))
        region = stack.region_name
    print(f"\nConsole:    {outputs['ConsoleUrl']}\nHosts call: {outputs['ApiUrl']}")
    if "LongCallUrl" in outputs:
        print(f"Long calls: {outputs['LongCallUrl']}")
    if "DomainTarget" in outputs:
        print(f"Point your domain's CNAME record at {outputs['DomainTarget']}.")
    program = shlex.quote(os.path.relpath(sys.argv[0]))
    where = f"--stack {stack.name} --region {region}"
    print(f"\nNext, if the stack has no administrator yet:\n  {program} create-admin NAME {where}")
    print(f"\nThe stack is deployed. Checking it, as `{program} doctor {where}` does:", flush=True)
    options = Namespace(stack=stack.name, region=arguments.region, url=None)
    return maintenance.doctor(options, while_setting_up=True)


def name_equals_value(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1)
    return name.strip(), value.strip()


def stack_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9-]{0,127}", text):
        raise ValueError
    return text
