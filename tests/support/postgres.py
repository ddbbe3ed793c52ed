"""A PostgreSQL server that the tests start themselves, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_binaries():
    """The folder that holds initdb, or None."""
    on_path = shutil.which("initdb")
    packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = packaged[-1] if packaged else on_path and Path(on_path).resolve()
    return found and found.parent


class PostgresServer:
    def __init__(self, *, durable=False, **settings):
        self.binaries = find_binaries()
        self.folder = Path(tempfile.mkdtemp(prefix="plangate-pg-"))
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        self.settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 300,
            "fsync": "on" if durable else "off",
            **settings,
        }

    def __enter__(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "-D", "data", "-U", "plangate", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        with (self.folder / "data/postgresql.conf").open("a") as config:
            config.writelines(f"{name} = '{value}'\n" for name, value in self.settings.items())
        self.start()
        return self

    def __exit__(self, *exception):
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "stop", check=False)
        shutil.rmtree(self.folder)

    def run(self, program, *arguments, check=True):
        command = [self.binaries / program, *arguments]
        return subprocess.run(
            command, cwd=self.folder, user=self.user, check=check, capture_output=True
        ).stdout

    def start(self):
        self.run("pg_ctl", "-D", "data", "-l", "log", "-w", "start")

    def stop(self, mode="fast"):
        self.run("pg_ctl", "-D", "data", "-m", mode, "-w", "stop")

    def url(self, database="postgres"):
        return f"postgresql://plangate@127.0.0.1:{self.port}/{database}"

    def execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def create_database(self, template="template1"):
        name = f"test_{uuid.uuid4().hex}"
        # From version 15, the default is to write the whole copy to the log as well.
        strategy = "STRATEGY FILE_COPY" if int((self.folder / "data/PG_VERSION").read_text()) >= 15 else ""
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template} {strategy}")
        return name

    def drop_database(self, name):
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")
