"""Starting each gateway on loopback. The peers are installed outside the project."""

import copy
import json
import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import psycopg
from cryptography.fernet import Fernet

from plangate.access.users import NewUser, create_user
from plangate.activity.audit import COMMAND_LINE
from plangate.db import schema
from tests.benchmarks.decisions.load import Probe, calls_per_second
from tests.benchmarks.decisions.workloads import TEXT
from tests.support.fleet import Group
from tests.support.installation import PASSWORD, USERNAME, Installation
from tests.support.postgres import free_port
from tests.support.quiet import log_discarded

PEERS_FOLDER = Path(os.environ.get("XDG_CACHE_HOME", "~/.cache")).expanduser() / "plangate-bench"
MODELS = {"openai-compatible": "gpt-4o", "anthropic": "claude-sonnet-4-6"}
CHAT = "/v1/chat/completions"
ROUTES = {
    "decide": "/v1/planner/decide",
    "chat": CHAT,
    "messages": "/v1/messages",
    "responses": "/v1/responses",
}
CLIENTS = 16
BUDGET = {"limit_tokens": 10**14, "period": "day"}

# The count makes Plangate keep each reply for a retry.
_SDK_HEADERS = {"accept": "application/json", "user-agent": "OpenAI/Python", "x-stainless-retry-count": "0"}
_LITELLM_KEY = f"sk-{secrets.token_hex(16)}"


class Gateway:
    def __init__(self, folder, provider_port):
        self.folder, self.provider_url = folder, f"http://127.0.0.1:{provider_port}"
        self.provider_types = list(MODELS)
        self.environment = {}

    @contextmanager
    def running(self):
        """Yields the seconds from the start of the process to its first decision."""
        self.port = free_port()
        command, self.log = self.command(), self.folder / f"{self.port}.log"
        environment = os.environ | self.environment
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        with self.log.open("wb") as log:
            started = time.monotonic()
            self.process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, process_group=0)
        try:
            while not self.answers():
                if self.process.poll() is not None or time.monotonic() - started > 180:
                    raise RuntimeError(f"{self.name} did not start: {self.log.read_text()[-2000:]}")
                time.sleep(0.005)
            yield time.monotonic() - started
        finally:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def memory_megabytes(self, of=max):
        """The resident size of its largest process, or with `sum` of them all."""
        table = subprocess.run(["ps", "-A", "-o", "pgid=,rss="], capture_output=True, text=True).stdout
        sizes = [
            int(rss) for group, rss in map(str.split, table.splitlines()) if int(group) == self.process.pid
        ]
        return of(sizes) * 1024 / 1e6

    def answers(self):
        probe = self.chat(TEXT, self.provider_types[0])
        with suppress(ConnectionError), probe.connect() as connection:
            return probe.send(connection)
        return False


class Plangate(Gateway):
    name = "Plangate"

    @log_discarded()
    def __init__(self, folder, provider_port, postgres, provider_type, *, grouped=True):
        super().__init__(folder, provider_port)
        self.provider_types, self.workers = [provider_type], 2
        self.environment = {
            "PLANGATE_DATABASE_URL": postgres.url(postgres.create_database()),
            "CLOUD_LLM_PROVIDER_ENCRYPTION_KEY": Fernet.generate_key().decode(),
        }
        self.installation = installation = Installation(
            self.environment, SimpleNamespace(url=self.provider_url), folder
        )
        schema.migrate(installation.db)
        create_user(
            installation.db, COMMAND_LINE, NewUser(username=USERNAME, password=PASSWORD, role="admin")
        )
        installation.add_profile(provider_type, model=MODELS.get(provider_type, "gpt-4o"), prompt_cache=True)
        group = Group(installation, BUDGET["limit_tokens"]) if grouped else installation
        self.tokens = [group.add_host(10**12).token for _ in range(CLIENTS)]

    def warm_up(self):
        """Plans made for empty tables read all of them, until autovacuum comes in the midst of a figure."""
        calls_per_second([self.probe("chat", TEXT, client) for client in range(CLIENTS)], 2)
        with psycopg.connect(self.environment["PLANGATE_DATABASE_URL"], autocommit=True) as connection:
            connection.execute("VACUUM ANALYZE")

    def with_one_worker(self):
        twin = copy.copy(self)
        twin.workers = 1
        return twin

    def command(self):
        options = ["--port", str(self.port), "--workers", str(self.workers)]
        return [sys.executable, "-m", "plangate_cli", "serve", *options]

    def probe(self, route, workload, client=0):
        body = getattr(workload, route)("any")
        headers = _SDK_HEADERS | {"authorization": f"Bearer {self.tokens[client]}"}
        return body and Probe.of(self.port, ROUTES[route], body, headers)

    def chat(self, workload, provider_type, client=0):
        return self.probe("chat", workload, client)


class TensorZero(Gateway):
    name = "TensorZero"

    def command(self):
        config = self.folder / "tensorzero.toml"
        providers = {
            "openai-compatible": f'type = "openai", api_base = "{self.provider_url}/v1"',
            "anthropic": f'type = "anthropic", api_base = "{self.provider_url}/v1/"',
        }
        config.write_text(
            "gateway.disable_pseudonymous_usage_analytics = true\n"
            "gateway.observability.enabled = false\n"
            'object_storage.type = "disabled"\n'
            + "".join(
                f'[models.{kind}]\nrouting = ["only"]\n'
                f'providers.only = {{ {provider}, model_name = "{MODELS[kind]}" }}\n'
                for kind, provider in providers.items()
            )
        )
        self.environment = {"OPENAI_API_KEY": "k", "ANTHROPIC_API_KEY": "k"}
        program = (
            "import signal, sys; from tensorzero.tensorzero import _start_http_gateway as start\n"
            "gateway = start(config_file=sys.argv[1], clickhouse_url=None, postgres_url=None,"
            " valkey_url=None, async_setup=False)\n"
            "print(gateway.base_url, flush=True); signal.pause()"
        )
        return [_python_peer("tensorzero", "tensorzero==2026.6.0") / "python", "-c", program, config]

    def answers(self):
        # It chooses its own port on loopback.
        announced = re.search(r"127.0.0.1:(\d+)/openai", self.log.read_text())
        self.port = announced and int(announced[1])
        return announced and super().answers()

    def chat(self, workload, provider_type, client=0):
        return Probe.of(
            self.port, f"/openai{CHAT}", workload.chat(f"tensorzero::model_name::{provider_type}"), {}
        )


class LiteLLM(Gateway):
    name = "LiteLLM"

    def command(self):
        routes = {
            "openai-compatible": ("openai", f"{self.provider_url}/v1"),
            "anthropic": ("anthropic", self.provider_url),
        }
        models = [
            {
                "model_name": kind,
                "litellm_params": {"model": f"{vendor}/{MODELS[kind]}", "api_base": url, "api_key": "k"},
            }
            for kind, (vendor, url) in routes.items()
        ]
        config = self.folder / "litellm.yaml"
        config.write_text(
            json.dumps({"model_list": models, "general_settings": {"master_key": _LITELLM_KEY}})
        )
        local = (
            "MODEL_COST_MAP",
            "ANTHROPIC_BETA_HEADERS",
            "AUTOROUTER_PRESETS",
            "BLOG_POSTS",
            "POLICY_TEMPLATES",
        )
        self.environment = {f"LITELLM_LOCAL_{name}": "True" for name in local}
        self.environment |= {
            "LITELLM_TELEMETRY_DISABLED": "true",
            "HF_HUB_OFFLINE": "1",
            "LITELLM_LOG": "ERROR",
        }
        program = _python_peer("litellm", "litellm[proxy]==1.108.22") / "litellm"
        return [program, "--config", config, "--host", "127.0.0.1", "--port", str(self.port)]

    def chat(self, workload, provider_type, client=0):
        return Probe.of(
            self.port, CHAT, workload.chat(provider_type), {"authorization": f"Bearer {_LITELLM_KEY}"}
        )


class Portkey(Gateway):
    name = "Portkey"

    def command(self):
        folder = PEERS_FOLDER / "portkey"
        server = folder / "node_modules/@portkey-ai/gateway/build/start-server.js"
        if not server.exists():
            install = ["npm", "install", "--ignore-scripts", "--no-audit", "@portkey-ai/gateway@1.15.2"]
            subprocess.run([*install, "--prefix", folder], check=True, capture_output=True)
        # It has no option for its address, and would listen on every interface.
        preload = self.folder / "loopback.cjs"
        preload.write_text(
            'const { Server } = require("node:net"), { listen } = Server.prototype;\n'
            "Server.prototype.listen = function (...given) {\n"
            '  const listening = given.find((argument) => typeof argument === "function");\n'
            f'  return listen.call(this, {self.port}, "127.0.0.1", listening);\n'
            "};\n"
        )
        return ["node", "--require", preload, server, "--headless", f"--port={self.port}"]

    def chat(self, workload, provider_type, client=0):
        headers = {
            "authorization": "Bearer k",
            "x-portkey-provider": provider_type.removesuffix("-compatible"),
            "x-portkey-custom-host": f"{self.provider_url}/v1",
        }
        return Probe.of(self.port, CHAT, workload.chat(MODELS[provider_type]), headers)


def available_peers():
    return [TensorZero, LiteLLM, *([Portkey] if shutil.which("npm") else [])]


def _python_peer(name, requirement):
    folder, uv = PEERS_FOLDER / f"{name}-{sys.implementation.cache_tag}", os.environ.get("UV", "uv")
    if not (folder / "installed").exists():
        subprocess.run(
            [uv, "venv", "--quiet", "--clear", "--no-project", "--python", sys.executable, folder], check=True
        )
        install = [uv, "pip", "install", "--quiet", "--no-config", "--compile-bytecode", "--python", folder]
        subprocess.run([*install, requirement], check=True)
        (folder / "installed").touch()
    return folder / "bin"
