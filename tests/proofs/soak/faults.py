"""What goes wrong around the decisions. A fault is counted only once it has taken effect."""

import itertools
import random
import signal
import time
from contextlib import contextmanager

import httpx2

from plangate.core.errors import PlangateError
from tests.proofs.soak.administrator import CALL_SECONDS
from tests.support.provider import wait_until

# The server takes a worker that dies again sooner than this for a crash loop, and exits.
_SECONDS_BETWEEN_KILLS = 6
# Past the calls' deadlines, and past the time for which a Host waits on its settlement.
_OUTAGE_SECONDS = CALL_SECONDS + 1.5


class Faults:
    def __init__(self, soak):
        self._cloud, self._administrator, self._fleet = soak.cloud, soak.administrator, soak.fleet
        self._billing, self._tally, self._stop = soak.billing, soak.tally, soak.stop
        self._last_kill = 0
        self._servers = itertools.cycle(range(len(soak.cloud.servers)))

    def of_machines(self):
        """Both servers stop between the outages and the next kill, which so excuses no unwritten usage."""
        return {
            "workers killed": self._kill_worker,
            "servers killed": self._kill_server,
            "workers frozen past the deadline": self._freeze_worker,
            "PostgreSQL crashes": self._crash_postgres,
            "network outages before PostgreSQL": self._silence_postgres,
            "stops during calls while PostgreSQL restarts": self._stop_server_and_postgres,
            "stops during calls": self._stop_server,
        }

    def of_connections(self):
        return {"connection cuts": self._cut_connections, "runs of lost acknowledgements": self._lose_commits}

    def of_administration(self):
        return {
            "profile switches": self._administrator.switch_profile,
            "changes of API key and price": self._administrator.rotate_api_key,
            "changes of time zone": self._administrator.change_time_zone,
            "Host token rotations": self._rotate_token,
        }

    def of_master_key(self):
        return {"master key rotations": self._rotate_master_key}

    def _server_in_a_call(self):
        """The next server, once it waits for an answer that is on its way."""
        index, decisions = next(self._servers), self._fleet.decisions
        url = self._cloud.servers[index].url
        markers = self._billing.lingering = []
        wait_until(
            lambda: self._stop.is_set() or any(decisions[each].urls[-1] == url for each in markers[-5:]),
            seconds=180,
        )
        self._billing.lingering = None
        return index

    def _kill_worker(self):
        time.sleep(max(0, self._last_kill + _SECONDS_BETWEEN_KILLS - time.monotonic()))
        self._cloud.kill_worker(index := self._server_in_a_call())
        wait_until(lambda: _is_healthy(self._cloud.servers[index].url), seconds=180)
        self._last_kill = time.monotonic()

    def _kill_server(self):
        self._cloud.kill_worker(index := self._server_in_a_call())
        self._cloud.servers[index].process.kill()
        self._replace(index, -signal.SIGKILL)

    def _stop_server(self):
        self._cloud.servers[index := self._server_in_a_call()].process.terminate()
        self._replace(index, 0)

    def _stop_server_and_postgres(self):
        index = self._server_in_a_call()
        with self._postgres_down("fast"):
            self._cloud.servers[index].process.terminate()
        self._replace(index, 0)

    def _replace(self, index, exit_code):
        server = self._cloud.servers[index]
        assert server.process.wait(180) == exit_code, f"See {server.log_path}."
        wait_until(lambda: self._starts(index), seconds=300)

    def _starts(self, index):
        """A server that loses its connection while it checks the schema says so, and exits."""
        try:
            self._cloud.start_server(index)
        except PlangateError as error:
            if "database" not in error.message:
                raise
            return False
        return True

    def _freeze_worker(self):
        """Cleanup expires its holds meanwhile, so what it then settles comes late."""
        self._cloud.freeze_worker(self._server_in_a_call(), CALL_SECONDS + 1.2)

    def _crash_postgres(self):
        self._server_in_a_call()
        with self._postgres_down("immediate"):
            pass

    @contextmanager
    def _postgres_down(self, mode):
        self._cloud.postgres.stop(mode)
        yield
        time.sleep(_OUTAGE_SECONDS)
        self._cloud.postgres.start()

    def _silence_postgres(self):
        self._server_in_a_call()
        self._cloud.proxy.silent = True
        time.sleep(_OUTAGE_SECONDS)
        self._cloud.proxy.silent = False
        self._cloud.proxy.cut_connections()

    def _cut_connections(self):
        wait_until(lambda: self._cloud.proxy.clients, seconds=180)
        self._cloud.proxy.cut_connections()

    def _lose_commits(self):
        self._cloud.proxy.acknowledgements_to_lose = random.randint(1, 12)
        wait_until(lambda: not self._cloud.proxy.acknowledgements_to_lose, seconds=180)

    def _rotate_token(self):
        self._administrator.rotate_token(self._fleet.decisions[self._billing.charges[-1].marker].host)

    def _rotate_master_key(self):
        """Other faults cut a rotation short, and then it is run again, as the manual says."""
        for _ in range(30):
            rotation = self._cloud.command("rotate-master-key", "--pause-seconds", "0.5")
            if rotation.returncode == 0:
                return
            assert "database" in rotation.stderr, rotation.stderr
            assert "Traceback" not in rotation.stderr, rotation.stderr
            self._tally.add("master key rotations cut short")
        raise AssertionError(f"The master key could not be rotated: {rotation.stderr}")


def _is_healthy(url):
    try:
        return httpx2.get(f"{url}/healthz", trust_env=False).is_success
    except httpx2.TransportError:
        return False
