"""Stands in for a container engine: it runs what the files name as local processes.

Only addresses and paths change. Each port becomes a free one on loopback, and each of the image's
directories a temporary one. Users, mounts, limits and network policies are not applied.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import httpx
import yaml
from dockerfile_parse import DockerfileParser

from tests.support.redis import HOST, free_port, wait_until

ROOT = Path(__file__).parents[2]
PREFIX = "/opt/linkboy"


@cache
def manifests():
    """What `kubectl apply -k k8s` would send, by kind and name."""
    assert shutil.which("kubectl"), "These tests need kubectl. scripts/test installs it."
    text = subprocess.check_output(["kubectl", "kustomize", ROOT / "k8s"], text=True)
    return {(each["kind"], each["metadata"]["name"]): each for each in yaml.safe_load_all(text)}


def pods():
    return {
        name: each["spec"]["template"]
        for (kind, name), each in manifests().items()
        if kind in ("Deployment", "StatefulSet")
    }


@dataclass
class Image:
    variables: dict[str, str]
    entrypoint: list[str]
    command: list[str]
    health_check: list[str]
    user: str

    @classmethod
    def build(cls, directory):
        """Runs the first stage's COPY and RUN lines, and reads the second stage's settings."""
        with (ROOT / "Dockerfile").open("rb") as file:
            parser = DockerfileParser(fileobj=file, parent_env={"PATH": os.environ["PATH"]})
            steps, variables = (
                [(s["instruction"], s["value"]) for s in parser.structure],
                parser.envs,
            )
        second = max(n for n, (instruction, _) in enumerate(steps) if instruction == "FROM")
        source, prefix = directory / "src", str(directory / "linkboy")
        source.mkdir()
        for instruction, value in steps[:second]:
            if instruction == "COPY":
                _copy(value, source)
            elif instruction == "RUN":
                line = value.replace(PREFIX, prefix).replace("python ", f"{sys.executable} ", 1)
                subprocess.run(line, shell=True, cwd=source, check=True)
        shutil.rmtree(source)
        final = dict(steps[second:])
        assert final["COPY"] == f"--from=build {PREFIX} {PREFIX}"
        return cls(
            {name: value.replace(PREFIX, prefix) for name, value in variables.items()},
            json.loads(final["ENTRYPOINT"]),
            json.loads(final["CMD"]),
            json.loads(final["HEALTHCHECK"].partition(" CMD ")[2]),
            final["USER"],
        )


def _copy(line, into):
    *names, target = line.split()
    for name in names:
        assert f"!{name}" in (ROOT / ".dockerignore").read_text().splitlines()
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, into / target, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            (into / target).mkdir(exist_ok=True)
            shutil.copy(ROOT / name, into / target)


@dataclass
class Container:
    command: list[str]
    variables: dict[str, str]
    probes: dict[str, dict]
    """By name, each in the form that Kubernetes uses."""


def plain(image, **variables):
    """As `docker run` starts it."""
    probes = {"health": {"exec": {"command": image.health_check}}}
    return Container(image.entrypoint + image.command, image.variables | variables, probes)


def from_compose(image, secrets):
    def fill(match):
        name, operator, rest = match.groups()
        return secrets.get(name, rest) if operator == ":-" else secrets[name]

    text = re.sub(r"\$\{(\w+)(:[-?])?([^}]*)\}", fill, (ROOT / "compose.yaml").read_text())
    containers = {}
    for name, service in yaml.safe_load(text)["services"].items():
        container = plain(image) if "build" in service else Container([], {}, {})
        container.command = (image.entrypoint if "build" in service else []) + service["command"]
        container.variables |= service["environment"]
        if check := service.get("healthcheck"):
            assert check["test"][0] == "CMD"
            container.probes = {"health": {"exec": {"command": check["test"][1:]}}}
        containers[name] = container
    return containers


def from_kubernetes(image, secrets):
    return {name: _from_pod(pod["spec"], image, secrets) for name, pod in pods().items()}


def _from_pod(pod, image, secrets):
    [spec] = pod["containers"]
    given = {}

    def fill(text):
        return re.sub(r"\$\((\w+)\)", lambda match: given[match[1]], text)

    for each in spec["env"]:
        reference = each.get("valueFrom", {}).get("secretKeyRef")
        given[each["name"]] = (
            secrets[reference["name"]][reference["key"]] if reference else fill(each["value"])
        )
    probes = json.dumps({name: value for name, value in spec.items() if name.endswith("Probe")})
    for port in spec["ports"]:
        probes = probes.replace(f'"port": "{port["name"]}"', f'"port": {port["containerPort"]}')
    command = spec.get("command", image.entrypoint) + [fill(each) for each in spec["args"]]
    inherited = image.variables if "linkboy" in spec["image"] else {}
    return Container(command, inherited | given, json.loads(probes))


@dataclass
class Host:
    """Where containers run. A container that is run again finds its volume as it left it."""

    directory: Path
    ports: dict[int, int] = field(
        default_factory=lambda: {port: free_port() for port in (6379, 8000, 9000)}
    )

    def url(self, port):
        return f"http://{HOST}:{self.ports[port]}"

    def local(self, text):
        text = re.sub(r"\b(6379|8000|9000)\b", lambda m: str(self.ports[int(m[0])]), text)
        text = re.sub(r"(?<![\w/])/data\b", str(self.directory), text)
        return text.replace("@redis:", f"@{HOST}:").replace("0.0.0.0", HOST)

    @contextmanager
    def run(self, container):
        command = [*map(self.local, container.command)]
        if command[0] == "redis-server":
            command += ["--bind", HOST]
        process = subprocess.Popen(command, env=self._environment(container), cwd=self.directory)

        def up():
            assert process.poll() is None, f"{command[0]} exited."
            return not self.failing_probes(container)

        try:
            wait_until(up, "the probes to pass", 120)
            yield process
        finally:
            process.kill()
            process.wait()

    def execute(self, container, command):
        """As `docker exec` and `kubectl exec` do."""
        local = [*map(self.local, command)]
        return subprocess.run(local, env=self._environment(container), capture_output=True)

    def failing_probes(self, container):
        return {name for name, p in container.probes.items() if not self._passes(container, p)}

    def _passes(self, container, probe):
        try:
            if get := probe.get("httpGet"):
                return httpx.get(self.url(get["port"]) + get["path"], trust_env=False).is_success
            if tcp := probe.get("tcpSocket"):
                socket.create_connection((HOST, self.ports[tcp["port"]])).close()
                return True
        except (OSError, httpx.TransportError):
            return False
        return self.execute(container, probe["exec"]["command"]).returncode == 0

    def _environment(self, container):
        given = {k: v if k == "PATH" else self.local(v) for k, v in container.variables.items()}
        return {"PATH": os.environ["PATH"]} | given
