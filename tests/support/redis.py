"""Real Redis servers on free local ports, each with a directory of its own."""

import select
import shutil
import signal
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlencode

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.process import Managed

HOST = "127.0.0.1"
MASTER = "linkboy"


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(redis.RedisError):
            if condition():
                return
        time.sleep(0.02)
    raise TimeoutError(f"Gave up waiting for {what}.")


def make_certificate(directory):
    """A self-signed certificate for 127.0.0.1, with its key beside it."""
    certificate = Path(directory) / "redis.crt"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=linkboy-test"
    files = ["-out", certificate, "-keyout", certificate.with_suffix(".key")]
    subprocess.run(
        [*command.split(), "-addext", f"subjectAltName=IP:{HOST}", *files],
        check=True,
        capture_output=True,
    )
    return certificate


def make_url(topology, servers, path="", password=None, certificate=None, **query):
    if certificate:
        query["ssl_ca_certs"] = certificate
    scheme = ("rediss" if certificate else "redis") + (f"+{topology}" if topology else "")
    login = f":{quote(password, safe='')}@" if password else ""
    hosts = ",".join(f"{HOST}:{server.port}" for server in servers)
    return f"{scheme}://{login}{hosts}{path}" + (f"?{urlencode(query)}" if query else "")


class Server(Managed):
    """One process. Each of `config` is a line of redis.conf."""

    def __init__(self, *config, password=None, certificate=None, sentinel=False):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "These tests need redis-server. scripts/test installs it."
        super().__init__()
        self.port = free_port()
        self.url = make_url("", [self], "/0", password, certificate)
        lines = [f"bind {HOST}", f"port {0 if certificate else self.port}", "logfile redis.log"]
        if not sentinel:
            lines += ['save ""', "appendonly yes", "appendfsync no", "repl-diskless-sync-delay 0"]
        if password:
            lines += [f'requirepass "{password}"']
        if certificate:
            lines += [
                f"tls-port {self.port}",
                f'tls-cert-file "{certificate}"',
                f'tls-key-file "{certificate.with_suffix(".key")}"',
                f'tls-ca-cert-file "{certificate}"',
                "tls-auth-clients no",
                "tls-replication yes",
            ]
        (self.directory / "redis.conf").write_text("\n".join([*lines, *config, ""]))
        self._command = [program, "./redis.conf", *(["--sentinel"] if sentinel else [])]
        tls = {"ssl": True, "ssl_ca_certs": str(certificate)} if certificate else {}
        self.client = redis.Redis(
            HOST, self.port, password=password, protocol=2, retry=Retry(NoBackoff(), 1), **tls
        )

    def __exit__(self, *_):
        self.client.close()
        super().__exit__()

    def start(self):
        """Also starts it again after `kill`, on the same port and files."""
        self.process = subprocess.Popen(self._command, cwd=self.directory)
        wait_until(lambda: self.process.poll() is not None or self.client.ping(), "Redis to start")
        assert self.process.poll() is None, (self.directory / "redis.log").read_text()

    def scripts_run(self):
        stats = self.client.info("commandstats")
        return sum(stats.get(f"cmdstat_{name}", {}).get("calls", 0) for name in ("eval", "evalsha"))

    @contextmanager
    def frozen(self):
        """It takes connections and answers nothing."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)


def standalone(*config, password=None, certificate=None):
    return Server(*config, password=password, certificate=certificate)


def durable():
    return Server("appendonly yes", "appendfsync always")


@dataclass
class Watched:
    url: str
    master: Server
    replica: Server
    sentinel: Server

    def wait_for_promotion(self):
        def promoted():
            return self.sentinel.client.sentinel_master(MASTER)["port"] == self.replica.port

        wait_until(promoted, "the replica to take over")


@contextmanager
def sentinel(*config, password=None, certificate=None):
    """A master, its replica and one Sentinel, which fails over after a second."""
    secure = {"password": password, "certificate": certificate}
    config = [*config, *([f'masterauth "{password}"'] if password else [])]
    with (
        Server(*config, **secure) as master,
        Server(*config, f"replicaof {HOST} {master.port}", **secure) as replica,
    ):
        wait_until(
            lambda: replica.client.info("replication")["master_link_status"] == "up", "the replica"
        )
        # The link is up for as much as a second before the master sends writes down it.
        master.client.set("replicated", 1)
        wait_until(lambda: replica.client.get("replicated"), "replication to start")
        master.client.delete("replicated")
        watching = [
            f"sentinel monitor {MASTER} {HOST} {master.port} 1",
            f"sentinel down-after-milliseconds {MASTER} 1000",
            f"sentinel failover-timeout {MASTER} 3000",
            *([f'sentinel auth-pass {MASTER} "{password}"'] if password else []),
        ]
        with Server(*watching, sentinel=True, **secure) as watcher:

            def knows_replica():
                replicas = watcher.client.sentinel_slaves(MASTER)
                return replicas and replicas[0]["master-link-status"] == "ok"

            wait_until(knows_replica, "Sentinel to find the replica")
            login = {"sentinel_password": password} if password else {}
            url = make_url("sentinel", [watcher], f"/{MASTER}", **secure, **login)
            yield Watched(url, master, replica, watcher)


@dataclass
class Cluster:
    url: str
    masters: list[Server]


@contextmanager
def cluster(*config, password=None, certificate=None):
    """Three masters that share the slots evenly."""
    secure = {"password": password, "certificate": certificate}
    config = [*config, "cluster-enabled yes", *(["tls-cluster yes"] if certificate else [])]
    with ExitStack() as stack:
        masters, buses = [], []
        for n in range(3):
            buses.append(free_port())
            master = stack.enter_context(Server(*config, f"cluster-port {buses[n]}", **secure))
            slots = range(16384 * n // 3, 16384 * (n + 1) // 3)
            master.client.execute_command("CLUSTER", "ADDSLOTS", *slots)
            master.client.execute_command("CLUSTER", "SET-CONFIG-EPOCH", n + 1)
            for other, bus in zip(masters, buses, strict=False):
                master.client.execute_command("CLUSTER", "MEET", HOST, other.port, bus)
            masters.append(master)

        def formed():
            return all(m.client.cluster("INFO")["cluster_state"] == "ok" for m in masters)

        wait_until(formed, "the cluster to form")
        yield Cluster(make_url("cluster", masters, **secure), masters)


class Proxy:
    """Stands before a plain server, and can cut a connection after Redis has run its script."""

    def __init__(self, server):
        self.replies_to_drop = 0
        self.before_cutting = lambda: None
        self.rewrite = lambda request: request
        self._target = (HOST, server.port)
        self._listener = socket.create_server((HOST, 0))
        self.port = self._listener.getsockname()[1]
        self.url = make_url("", [self], "/0")

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._relay, args=(client,), daemon=True).start()

    def _relay(self, client):
        committing = False
        with suppress(OSError), client, socket.create_connection(self._target) as server:
            while True:
                source = select.select([client, server], [], [])[0][0]
                if not (data := source.recv(1 << 16)):
                    return
                if source is client:
                    committing |= b"\xa6commit" in data  # The call's name, in MessagePack.
                    server.sendall(self.rewrite(data))
                elif committing and self.replies_to_drop:
                    self.replies_to_drop -= 1
                    self.before_cutting()
                    return
                else:
                    committing = False
                    client.sendall(data)
