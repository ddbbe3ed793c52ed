"""A bundle run on loopback: by AWS's own runtime client and emulator, or by its start script."""

import json
import os
import platform
import signal
import socket
import subprocess
import sys
import time
import uuid
import zipfile
from contextlib import suppress

import httpx2
import pytest

from plangate.core.errors import PlangateError
from plangate_cli.aws.bundle import build_bundle
from plangate_cli.aws.toolchain import PYTHON_VERSION, runtime_python, uv
from tests.support.postgres import free_port
from tests.support.provider import wait_until
from tests.support.tools import TOOLS, install_lock

ARCHITECTURE = {"aarch64": "arm64"}.get(platform.machine(), platform.machine())


def require_runtime_python():
    try:
        return runtime_python()
    except PlangateError:
        pytest.skip(f"Python {PYTHON_VERSION} is not installed, and uv could not download it")


def unpacked_bundle(folder):
    if sys.platform != "linux":
        pytest.skip("Lambda's emulator runs only on Linux")
    require_runtime_python()
    with zipfile.ZipFile(build_bundle(ARCHITECTURE)) as archive:
        archive.extractall(folder)
        for entry in archive.infolist():
            (folder / entry.filename).chmod(entry.external_attr >> 16 & 0o777)
    return folder


def runtime_client():
    return _installed("awslambdaric==4.2.3")


def runtime_command(bundle, *arguments):
    """Python with only the bundle and the runtime client on its path, and the variables that make it so."""
    variables = {"PYTHONPATH": f"{bundle}:{runtime_client()}", "PYTHONDONTWRITEBYTECODE": "1"}
    return [runtime_python(), "-S", "-P", *arguments], variables


def _installed(requirement, *options):
    """Kept apart from the project's environment, whose Python and pydantic these do not suit."""
    folder = TOOLS / requirement.replace("==", "-")
    with install_lock():
        if not folder.exists():
            draft = folder.with_name(f"{folder.name}-draft")
            uv("pip", "install", "--python", runtime_python(), "--target", draft, *options, requirement)
            draft.rename(folder)
    return folder


class _Function:
    def __init__(self, bundle, properties, aws_url, access_key, log_path):
        """`properties` are the function's in the resolved template."""
        self.bundle, self.properties, self.log_path = bundle, properties, log_path
        given = {name: str(value) for name, value in properties["Environment"]["Variables"].items()}
        self.variables = given | {
            "AWS_ENDPOINT_URL": aws_url,
            "AWS_ACCESS_KEY_ID": access_key,
            "AWS_SECRET_ACCESS_KEY": "testing",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_LAMBDA_FUNCTION_TIMEOUT": str(properties["Timeout"]),
            "LAMBDA_TASK_ROOT": str(bundle),
        }
        log_path.touch()

    @property
    def log(self):
        return self.log_path.read_text()


class AdaptedFunction(_Function):
    """Plays the Lambda Web Adapter, which no package registry has, after its source. Starts on first use."""

    _process = None

    def __enter__(self):
        assert self.variables["AWS_LAMBDA_EXEC_WRAPPER"] == "/opt/bootstrap"
        assert self.variables["AWS_LWA_INVOKE_MODE"] == "response_stream"
        return self

    def __exit__(self, *exception):
        if self._process:
            self._http.close()
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def start(self):
        port = free_port()
        lambdas = {"PATH": str(_bare_python()), "PYTHONDONTWRITEBYTECODE": "1", "AWS_LWA_PORT": str(port)}
        with self.log_path.open("a") as log:
            self._process = subprocess.Popen(
                [self.bundle / self.properties["Handler"]],
                cwd="/",
                env=self.variables | lambdas,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self._http = httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=240, trust_env=False)
        wait_until(lambda: self._process.poll() is not None or _is_listening(port))
        assert self._process.poll() is None, self.log
        assert self._http.get(self.variables["AWS_LWA_READINESS_CHECK_PATH"]).is_success, self.log

    def stream(self, event):
        """The reply, as it comes."""
        if not self._process:
            self.start()
        deadline = round((time.time() + int(self.properties["Timeout"])) * 1000)
        gateway = event["requestContext"] | {"httpMethod": event["httpMethod"]}
        headers = event["headers"] | {
            "x-amzn-request-context": json.dumps(gateway),
            "x-amzn-lambda-context": json.dumps({"request_id": str(uuid.uuid4()), "deadline": deadline}),
        }
        url = self._http.base_url.copy_with(
            path=event["path"], params=event["multiValueQueryStringParameters"]
        )
        request = self._http.build_request(event["httpMethod"], url, headers=headers, content=event["body"])
        reply = self._http.send(request, stream=True)
        reply.headers.pop("transfer-encoding", None)
        return reply


def _bare_python():
    """A folder whose python3, like Lambda's, has none of the bundle's libraries."""
    folder = TOOLS / "bare-python"
    with install_lock():
        if not (folder / "bin/python3").exists():
            uv("venv", "--no-project", "--clear", "--python", runtime_python(), folder)
    return folder / "bin"


class EmulatedFunction(_Function):
    def __enter__(self):
        sam_cli = _installed("aws-sam-cli==1.170.0", "--no-deps", "--no-compile-bytecode")
        emulator = sam_cli / f"samcli/local/rapid/aws-lambda-rie-{ARCHITECTURE}"
        emulator.chmod(0o755)
        port = free_port()
        api_port = next(other for other in iter(free_port, None) if other != port)
        # Without both of these it listens on every interface.
        addresses = "--runtime-interface-emulator-address", f"127.0.0.1:{port}"
        addresses += "--runtime-api-address", f"127.0.0.1:{api_port}"
        client, variables = runtime_command(self.bundle, "-m", "awslambdaric", self.properties["Handler"])
        with self.log_path.open("w") as log:
            self._process = subprocess.Popen(
                [emulator, *addresses, *client],
                cwd=self.bundle,
                env=self.variables | variables,
                stdout=log,
                stderr=log,
            )
        self._http = httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=240, trust_env=False)
        try:
            wait_until(lambda: _is_listening(port))
        except TimeoutError:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self._http.close()
        # On this signal it stops the runtime too, which is in a process group of its own.
        os.kill(self._process.pid, signal.SIGTERM)
        self._process.wait()

    def invoke(self, event):
        reply = self._http.post("/2015-03-31/functions/function/invocations", json=event)
        assert reply.is_success, self.log
        return reply.json()


def _is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
