"""A Sentinel failover may lose its last moments, and nothing else. `-s` prints the window."""

import os
import time
from contextlib import ExitStack

import pytest

from tests.faults import history
from tests.faults.crowd import Crowd, sentences
from tests.support import redis
from tests.support.server import Server

ROUNDS = int(os.environ.get("FAULT_ROUNDS", 1))
# The service asks the Sentinels twice a second. The rest is room for a busy host.
NOTICE_SECONDS = 2


def kill_a_master_whose_replica_lags(watched, crowd):
    watched.replica.client.config_set("masterauth", "wrong")
    watched.master.client.client_kill_filter(_type="replica")
    crowd.wait_for_play()
    watched.master.kill()


def depose_a_live_master(watched, _):
    watched.sentinel.client.sentinel_failover(redis.MASTER)


def kill_the_master(watched, _):
    watched.master.kill()


def shut_the_master_down(watched, _):
    watched.master.process.terminate()


FAILOVERS = [kill_a_master_whose_replica_lags, depose_a_live_master]
if ROUNDS > 1:
    FAILOVERS = [*FAILOVERS, kill_the_master, shut_the_master_down] * max(1, ROUNDS // 4)


@pytest.mark.parametrize("fail_over", FAILOVERS)
def test_no_process_serves_or_builds_on_what_was_lost(fail_over):
    with ExitStack() as stack:
        watched = stack.enter_context(
            redis.sentinel("appendonly yes", "appendfsync always", password="secret")
        )
        servers = [stack.enter_context(Server("--redis-url", watched.url)) for _ in range(2)]
        crowd = stack.enter_context(Crowd(servers))
        crowd.wait_for_play()
        safe_until = time.monotonic()
        assert watched.master.client.set("barrier", 1)
        redis.wait_until(lambda: watched.replica.client.get("barrier"), "replication")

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
            history.check_log(log)
            lost += (gone := history.lost_commands(table.answers, log))
            untrue = history.untrue_answers(table.answers, log) if table in crowd.counting else []
            for answer in (*gone, *untrue):
                assert answer.answered_at > safe_until
                assert answer.asked_at < settled_at
            true_end = list(map(sentences, log[reused_up_to[id(table)] :]))
            for heard in table.streams:
                assert heard[-len(true_end) :] == true_end

        print(
            f"\n{fail_over.__name__}: lost {len({answer.mark for answer in lost})} commands over "
            f"{span(lost):.2f} s; 503s for {span(crowd.unavailable):.2f} s"
        )
        if fail_over is kill_a_master_whose_replica_lags:
            assert lost, "This failover was meant to lose something."
        if fail_over is shut_the_master_down:
            assert not lost


def span(calls):
    times = [call.answered_at for call in calls]
    return max(times) - min(times) if times else 0
