"""The manual's examples and links."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from plangate_cli.main import build_parser
from tests.docs.pages import PAGES, ROOT, code_blocks, section
from tests.support.marks import on_one_store


@on_one_store
def test_the_getting_started_script_makes_a_first_decision(plangate, provider):
    [script] = code_blocks(section("getting-started.md", "The same without the Console"), "python")
    password = "a long enough password"
    plangate.command("create-admin", "alice", "--password-stdin", stdin=password)
    with plangate.served() as stack:
        given = {
            "PLANGATE_URL": stack.url,
            "PASSWORD": password,
            "PROVIDER_KEY": "k",
            "PROVIDER_URL": provider.url,
        }
        printed = subprocess.check_output([sys.executable, "-c", script], env=os.environ | given, text=True)
    assert printed == "tap {'x': 1, 'y': 2} 1999880\n"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_links_exist(page):
    text = page.read_text()
    for block in code_blocks(text.replace("\\\n", " "), "sh"):
        for command in re.findall(r"(?:^|[ |/])plangate (?!plangate)([a-z][^>\n]*)", block, re.MULTILINE):
            build_parser().parse_args(shlex.split(command, comments=True))
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert set(re.findall(r"(?:`|^)make ([a-z][\w-]*)", text, re.MULTILINE)) <= set(targets)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / path if path else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_routes_exist():
    def pattern(path):
        return re.sub(r"{\w+}", "{}", path)

    paths = json.loads((ROOT / "functions/admin/plangate_admin/openapi.json").read_text())["paths"]
    routes = {(method.upper(), pattern(path)) for path, methods in paths.items() for method in methods}
    manual = "".join(page.read_text() for page in PAGES)
    named = re.findall(r"\b(GET|POST|PATCH|DELETE) (/v1/[\w/{}-]*[\w}])(?![\w/{}-])", manual)
    assert named
    assert {(method, pattern(path)) for method, path in named} <= routes


def test_the_architectures_files_exist():
    named = re.findall(r"`(\w+/[\w/.]+)`", (ROOT / "docs/architecture.md").read_text())
    folders = [ROOT, ROOT / "shared", *ROOT.glob("functions/*")]
    assert named
    assert [path for path in named if not any((folder / path).exists() for folder in folders)] == []
