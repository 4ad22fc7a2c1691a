"""A server that the kernel holds to the memory that the deployment files give it."""

import re
import resource
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import Server

MIB = 1 << 20
MEMORY = 2048 * MIB
CPU_SECONDS = 240

QUIET = {"wandering": {"enabled": False}}
BARE = {"ruleset": "odd", "houseRules": QUIET, "characters": [{"id": "mira", "name": "Mira"}]}


class Capped(Server):
    def start(self):
        super().start()
        resource.prlimit(self.process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.prlimit(self.process.pid, resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))

    @contextmanager
    def within(self, seconds, mib):
        """Caps its CPU time, which a busy host does not stretch, and the growth of its memory."""
        proc = Path(f"/proc/{self.process.pid}")
        (proc / "clear_refs").write_text("5")  # Resets the peak.
        cpu, memory, began = self._cpu(), _peak(proc), time.monotonic()
        yield
        spent, grown = self._cpu() - cpu, (_peak(proc) - memory) / MIB
        print(f"[{spent:.2f} s of CPU in {time.monotonic() - began:.2f} s, {grown:.0f} MiB more]")
        assert spent < seconds
        assert grown < mib
        assert "unexpected error" not in self.log

    def _cpu(self):
        metrics = self.http.get("/metrics").text
        return float(re.search(r"^process_cpu_seconds_total (.*)", metrics, re.M)[1])


def _peak(proc):
    return int(re.search(r"VmHWM:\s*(\d+)", (proc / "status").read_text())[1]) << 10


def refused(response, status, naming):
    assert response.status_code == status, response.text[:500]
    assert naming in response.json()["detail"]
    assert len(response.content) < 10_000
