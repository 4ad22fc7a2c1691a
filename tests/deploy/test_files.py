"""The deployment files are valid, and agree with each other and with the code."""

import copy
import dataclasses
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from linkboy.api.operation import EXPORT_BYTES
from linkboy.api.stream import HEARTBEAT_SECONDS
from linkboy.server import SHUTDOWN_SECONDS
from linkboy.settings import ServeOptions, WorkerOptions
from tests.deploy import manual
from tests.deploy.containers import ROOT, manifests, pods


def lint(tool, *arguments):
    command = [Path(sys.executable).with_name(tool), *arguments]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_hadolint_has_nothing_to_say():
    lint("hadolint", "--failure-threshold", "style", "Dockerfile")


def test_compose_fits_its_schema():
    lint("check-jsonschema", "--builtin-schema", "vendor.compose-spec", "compose.yaml")


@pytest.mark.parametrize("release", ["1.31", "1.37"])
def test_the_manifests_fit_the_kubernetes_schemas(release):
    for manifest in manifests().values():
        assert kubernetes_validate.validate(manifest, release, strict=True) == release
    misspelt = manifests()["Service", "api"] | {"spec": {"selectr": {}}}
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(misspelt, release, strict=True)


def test_every_manifest_is_rendered_and_none_is_a_secret():
    written = "".join(path.read_text() for path in (ROOT / "k8s").glob("*.yaml"))
    kinds = re.findall(r"^kind: (\w+)", written, re.M)
    assert sorted(kinds) == sorted(["Kustomization", *(kind for kind, _ in manifests())])
    assert "Secret" not in kinds


@pytest.mark.parametrize("name", ["api", "worker", "redis"])
def test_a_pod_is_locked_down_and_bounded(name):
    pod = pods()[name]["spec"]
    [container] = pod["containers"]
    assert pod["automountServiceAccountToken"] is pod["enableServiceLinks"] is False
    assert pod["securityContext"]["runAsNonRoot"]
    assert pod["securityContext"]["seccompProfile"] == {"type": "RuntimeDefault"}
    assert container["securityContext"] == {
        "allowPrivilegeEscalation": False,
        "readOnlyRootFilesystem": True,
        "capabilities": {"drop": ["ALL"]},
    }
    assert container["resources"]["limits"].keys() == {"cpu", "memory"}
    assert name == "redis" or container["image"].endswith(f":{version('linkboy')}")


def selects(selector, pod):
    labels = pod["metadata"]["labels"]
    return selector.get("matchLabels", {}).items() <= labels.items() and all(
        labels[each["key"]] in each["values"] for each in selector.get("matchExpressions", ())
    )


def test_each_service_and_policy_reaches_the_port_that_its_pods_listen_on():
    policies = [m["spec"] for (kind, _), m in manifests().items() if kind == "NetworkPolicy"]
    for name, pod in pods().items():
        [port] = pod["spec"]["containers"][0]["ports"]
        rules = [
            r for p in policies if selects(p["podSelector"], pod) for r in p.get("ingress", ())
        ]
        assert any({"port": port["containerPort"]} in rule["ports"] for rule in rules)
        if name != "worker":
            service = manifests()["Service", name]["spec"]
            assert selects({"matchLabels": service["selector"]}, pod)
            assert service["ports"][0]["targetPort"] == port["name"]


def test_the_manuals_rule_for_a_cloud_load_balancer_fits_the_policy():
    policy = copy.deepcopy(manifests()["NetworkPolicy", "linkboy"])
    [rule] = yaml.safe_load(manual.block("ipBlock"))
    policy["spec"]["ingress"].append(rule)
    assert kubernetes_validate.validate(policy, "1.31", strict=True) == "1.31"
    [port] = pods()["api"]["spec"]["containers"][0]["ports"]
    assert rule["ports"] == [{"port": port["containerPort"]}]


def test_the_ingress_lets_streams_and_imports_through():
    ingress = manifests()["Ingress", "linkboy"]
    notes = {key.partition("/")[2]: v for key, v in ingress["metadata"]["annotations"].items()}
    assert notes["proxy-buffering"] == "off"
    assert int(notes["proxy-read-timeout"]) > HEARTBEAT_SECONDS
    assert notes["proxy-body-size"] == f"{EXPORT_BYTES >> 20}m"
    for path in ingress["spec"]["rules"][0]["http"]["paths"]:
        assert ("Service", path["backend"]["service"]["name"]) in manifests()


def test_a_pod_is_given_time_to_drain():
    pod = pods()["api"]["spec"]
    variables = {each["name"]: each.get("value") for each in pod["containers"][0]["env"]}
    needed = int(variables["LINKBOY_DRAIN_SECONDS"]) + SHUTDOWN_SECONDS
    assert pod["terminationGracePeriodSeconds"] > needed


def test_the_manual_and_the_files_name_the_settings_that_exist():
    options = (*dataclasses.fields(ServeOptions), *dataclasses.fields(WorkerOptions))
    real = {option.name.upper() for option in options}
    assert set(re.findall(r"^\| `LINKBOY_(\w+)`", manual.TEXT, re.M)) == real
    for path in (ROOT / "Dockerfile", ROOT / "compose.yaml", *(ROOT / "k8s").iterdir()):
        assert set(re.findall(r"LINKBOY_(\w+)", path.read_text())) <= real


def test_the_manual_lists_the_metrics_that_exist(linkboy):
    served = re.findall(r"^# TYPE (linkboy_\w+)", linkboy.http.get("/metrics").text, re.M)
    real = {name for name in served if not name.endswith("_created")}
    assert set(re.findall(r"^\| `(linkboy_\w+)", manual.TEXT, re.M)) == real
