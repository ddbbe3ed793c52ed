"""`plangate serve`: prepare the data, run the workers, and run cleanup on a timer."""

import os
import resource
import socket
import threading
from contextlib import suppress

from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server.mp import MPServer

from plangate.core.config import Config
from plangate.core.errors import Code, PlangateError

CLEANUP_INTERVAL_SECONDS = 60

HEAD_SECONDS = 30
# The longest call that a profile allows, and time to settle it.
SHUTDOWN_SECONDS = 960
# Beside a call's two: the database, the log, and callers who are being refused.
_SPARE_FILES = 128

_WORKER_ENVIRONMENT = {
    # Only CloudWatch reads the metric lines.
    "POWERTOOLS_METRICS_DISABLED": "true",
    # glibc would hand each screenshot's buffers back to the kernel, and fault them in again for the next one.
    "MALLOC_MMAP_THRESHOLD_": str(32 * 1024**2),
    "MALLOC_TRIM_THRESHOLD_": str(64 * 1024**2),
    # It would also keep a heap for each thread, at some 50 MB a worker.
    "MALLOC_ARENA_MAX": "1",
}


class _Server(MPServer):
    def signal_handler_interrupt(self, *arguments: object) -> None:
        if self.interrupt_signal:
            for worker in self.wrks:
                worker.inner.kill()
        else:
            with suppress(OSError):
                os.write(1, b"Stopping once the calls in flight have ended. A second signal stops at once.\n")
        self.stop()

    def stop(self) -> None:
        super().signal_handler_interrupt()  # type: ignore[no-untyped-call]


def serve(host: str, port: int, workers: int, base_path: str) -> None:
    os.environ.update(_WORKER_ENVIRONMENT | os.environ)
    address, port = _free_address(host, port)
    max_requests = min(
        Config.from_environment().max_requests, max((_raise_file_limit() - _SPARE_FILES) // 2, 1)
    )
    os.environ["PLANGATE_MAX_REQUESTS"] = str(max_requests)
    server = _Server(
        "plangate_cli.local.worker:create_application",
        factory=True,
        interface=Interfaces.ASGI,
        websockets=False,
        http=HTTPModes.http1,
        address=address,
        port=port,
        url_path_prefix=base_path or None,
        workers=workers,
        http1_settings=HTTP1Settings(header_read_timeout=HEAD_SECONDS * 1000),
        backlog=8192,
        # Far above our own limit, whose refusal a Host can read.
        backpressure=8 * max_requests + 4096,
        respawn_failed_workers=True,
        workers_kill_timeout=SHUTDOWN_SECONDS,
        log_level=LogLevels.error,
    )
    url = f"http://{f'[{host}]' if ':' in host else host}:{port}{base_path}"
    failures: list[Exception] = []
    stopping = threading.Event()
    caretaker = threading.Thread(target=_look_after, args=(server, url, failures, stopping), daemon=True)
    # Started beside the workers, so that their imports and ours overlap.
    server.on_startup(caretaker.start)
    try:
        server.serve()
    finally:
        stopping.set()
        if caretaker.is_alive():
            caretaker.join(5)
        from plangate_cli.local.data import release_data

        # Here and not in the workers, which may have been killed.
        release_data()
    if failures:
        raise failures[0]


def _raise_file_limit() -> int:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS refuses the hard limit that it reports.
    for wanted in (min(hard, 10_240), hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def _free_address(host: str, port: int) -> tuple[str, int]:
    """Granian would share a port with another Granian, and split the requests between two databases."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.create_server(address, family=family) as probe:
            return probe.getsockname()[0], probe.getsockname()[1]
    except OSError as error:
        reason = (error.strerror or "").partition(" (")[0]
        message = f"Cannot listen on {host}:{port}: {reason}. Choose another --host or --port."
        raise PlangateError(Code.MISCONFIGURED, message) from None


def _look_after(server: _Server, url: str, failures: list[Exception], stopping: threading.Event) -> None:
    try:
        from plangate_cli.local import data

        data.prepare_data()
        data.warn_of_wrong_key()
    except Exception as failure:
        failures.append(failure)
        server.stop()
        return
    print(f"Plangate is serving at {url} (Console: {url}/console/). Ctrl-C stops it.", flush=True)
    # The first pause leaves the processor to the starting workers.
    if stopping.wait(5):
        return
    from plangate_cleanup.run import run_on_schedule

    with data.services_until(stopping) as services:
        while not stopping.is_set():
            run_on_schedule(services, CLEANUP_INTERVAL_SECONDS)
            stopping.wait(CLEANUP_INTERVAL_SECONDS)
