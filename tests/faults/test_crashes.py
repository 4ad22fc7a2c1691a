"""With `appendfsync always`, no fault loses anything. FAULT_ROUNDS=12 is the long form."""

import random
import time
from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from tests.faults import checks
from tests.faults.crowd import ROUNDS, Crowd
from tests.support import redis
from tests.support.server import Server, Worker

# Two tries of 1.5 s, for a call and for the one that it may wait behind, and room for a busy host.
QUICK_SECONDS = 10


@dataclass
class Rig:
    store: redis.Server
    wire: redis.Proxy
    workers: list[Worker]
    crowd: Crowd
    chance: random.Random


def kill_api(rig):
    server = rig.chance.choice(rig.crowd.servers)
    server.kill()
    server.start()


def stop_api(rig):
    server = rig.chance.choice(rig.crowd.servers)
    assert server.stop() == 0
    server.start()


def kill_worker(rig):
    worker = rig.chance.choice(rig.workers)
    worker.kill()
    worker.start()


def kill_redis(rig):
    rig.store.kill()
    rig.crowd.wait_for_503()
    for server in rig.crowd.servers:
        assert server.http.get("/readyz").status_code == 503
        assert server.http.get("/healthz").status_code == 200
    rig.store.start()


def freeze_redis(rig):
    """What was sent to it meanwhile may still be carried out afterwards."""
    with rig.store.frozen():
        rig.crowd.wait_for_503()


def drop_replies(rig):
    for in_a_row in (1, 2, 8):
        rig.wire.replies_to_drop = in_a_row
        rig.crowd.wait_until(lambda: rig.wire.replies_to_drop <= 0, "the replies to be dropped")
        rig.wire.replies_to_drop = 0
        rig.crowd.wait_for_play()


def flush_scripts(rig):
    rig.store.client.script_flush()


def fill_redis(rig):
    client = rig.store.client
    client.config_set("maxmemory", client.info("memory")["used_memory"] + (4 << 20))
    client.setrange("ballast", 16 << 20, "x")
    rig.crowd.wait_for_503("full")
    client.delete("ballast")
    client.config_set("maxmemory", 0)


def kill_redis_while_it_rewrites(rig):
    client = rig.store.client
    redis.wait_until(client.bgrewriteaof, "a rewrite to begin")
    kill_redis(rig)


FAULTS = [
    kill_api,
    stop_api,
    kill_worker,
    kill_redis,
    kill_redis_while_it_rewrites,
    freeze_redis,
    drop_replies,
    flush_scripts,
    fill_redis,
]


@pytest.mark.timeout(300 * ROUNDS)
def test_every_acknowledged_command_and_every_expiry_is_there_once():
    with ExitStack() as stack:
        store = stack.enter_context(redis.durable())
        wire = stack.enter_context(redis.Proxy(store))
        servers = [
            stack.enter_context(Server("--redis-url", wire.url, "--no-worker")) for _ in range(2)
        ]
        workers = [stack.enter_context(Worker(wire.url)) for _ in range(2)]
        crowd = stack.enter_context(Crowd(servers))
        rig, waits = Rig(store, wire, workers, crowd, random.Random(1)), {}

        crowd.wait_for_play()
        for _ in range(ROUNDS):
            for fault in rig.chance.sample(FAULTS, len(FAULTS)):
                began = time.monotonic()
                fault(rig)
                crowd.wait_for_play()
                told = [u for u in crowd.unavailable if u.asked_at > began]
                waits.setdefault(fault.__name__, []).extend(
                    u.answered_at - u.asked_at for u in told
                )

        figures = checks.check_nothing_was_lost(crowd)
        print(f"\n{ROUNDS * len(FAULTS)} faults:", dict(figures))
        for name, seconds in waits.items():
            print(f"{name}: {len(seconds)} 503s, the slowest in {max(seconds, default=0):.2f} s")
        assert figures["broken connections"]
        assert max(u.answered_at - u.asked_at for u in crowd.unavailable) < QUICK_SECONDS
        for process in (*servers, *workers):
            assert process.process.poll() is None
            assert '"level": "error"' not in process.log
