"""A failover may lose its last moments, and nothing else. `-s` prints the window."""

import time
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

from tests.faults import checks
from tests.faults.crowd import ROUNDS, Crowd, sentences, table_on
from tests.support import redis
from tests.support.server import Server

# The service asks the Sentinels twice a second. The rest is room for a busy host.
NOTICE_SECONDS = 2
LAG_SECONDS = 0.5


def kill_a_master_whose_replica_lags(watched, crowd):
    watched.replica.client.config_set("masterauth", "wrong")
    watched.master.client.client_kill_filter(_type="replica")
    time.sleep(LAG_SECONDS)
    crowd.wait_for_play()
    watched.master.kill()


def depose_a_live_master(watched, _):
    watched.sentinel.client.sentinel_failover(redis.MASTER)


def kill_the_master(watched, _):
    watched.master.kill()


def shut_the_master_down(watched, _):
    watched.master.process.terminate()


@contextmanager
def cluster(*config, password):
    """Three masters, of which the first has a replica."""
    config = [*config, f"masterauth {password}", "cluster-node-timeout 2000"]
    bus = redis.free_port()
    joining = [*config, "cluster-enabled yes", f"cluster-port {bus}"]
    with (
        redis.cluster(*config, password=password) as formed,
        redis.Server(*joining, password=password) as replica,
    ):
        master, run = formed.masters[0], replica.client.execute_command
        master.client.execute_command("CLUSTER", "MEET", redis.HOST, replica.port, bus)
        master_id = master.client.execute_command("CLUSTER", "MYID")
        redis.wait_until(lambda: run("CLUSTER", "REPLICATE", master_id), "the replica to join")

        def known():
            asked = ("CLUSTER", "REPLICAS", master_id)
            return all(each.client.execute_command(*asked) for each in formed.masters)

        def wait_for_promotion():
            redis.wait_until(lambda: replica.client.role()[0] == b"master", "the promotion")

        redis.wait_until(known, "the masters to know the replica")
        yield SimpleNamespace(
            url=formed.url, master=master, replica=replica, wait_for_promotion=wait_for_promotion
        )


def hand_over(watched, _):
    watched.replica.client.execute_command("CLUSTER", "FAILOVER")


FAILOVERS = [(redis.sentinel, kill_a_master_whose_replica_lags)]
if ROUNDS > 1:
    FAILOVERS += [
        (redis.sentinel, kill_the_master),
        (redis.sentinel, shut_the_master_down),
        (redis.sentinel, depose_a_live_master),
        (cluster, kill_a_master_whose_replica_lags),
        (cluster, hand_over),
    ]


@pytest.mark.parametrize(("topology", "fail_over"), FAILOVERS * max(1, ROUNDS // 4))
def test_no_process_serves_or_builds_on_what_was_lost(topology, fail_over):
    with ExitStack() as stack:
        watched = stack.enter_context(
            topology("appendonly yes", "appendfsync always", password="secret")
        )
        servers = [stack.enter_context(Server("--redis-url", watched.url)) for _ in range(2)]
        crowd = stack.enter_context(Crowd(servers, [table_on(watched.master, servers[0])]))
        crowd.wait_for_play()
        safe_until = time.monotonic()
        written = watched.master.client.info()["master_repl_offset"]
        redis.wait_until(
            lambda: watched.replica.client.info()["slave_repl_offset"] > written, "replication"
        )

        fail_over(watched, crowd)
        watched.wait_for_promotion()
        settled_at = time.monotonic() + NOTICE_SECONDS
        time.sleep(NOTICE_SECONDS)
        crowd.wait_for_play()
        reused_up_to = {id(table): max(a.version for a in table.answers) for table in crowd.tables}
        crowd.wait_for_play()
        crowd.finish()

        lost = []
        for table in crowd.tables:
            log = table.log()
            checks.check_log(log)
            lost += (gone := checks.lost_commands(table.answers, log))
            untrue = checks.untrue_answers(table.answers, log) if table in crowd.counting else []
            for answer in (*gone, *untrue):
                assert answer.answered_at > safe_until
                assert answer.asked_at < settled_at
            true_end = list(map(sentences, log[reused_up_to[id(table)] :]))
            for heard in table.streams:
                assert heard[-len(true_end) :] == true_end

        print(
            f"\n{topology.__name__}, {fail_over.__name__}: "
            f"lost {len({answer.mark for answer in lost})} commands over "
            f"{span(lost):.2f} s; 503s for {span(crowd.unavailable):.2f} s"
        )
        if fail_over is kill_a_master_whose_replica_lags:
            assert lost, "This failover was meant to lose something."
        if fail_over in (shut_the_master_down, hand_over):
            assert not lost


def span(calls):
    times = [call.answered_at for call in calls]
    return max(times) - min(times) if times else 0
