"""Where the table's phones can find this computer."""

from ipaddress import ip_address

import ifaddr

# A home network's addresses come before those that containers and VPNs favour.
_LIKELIEST = ("192.168.", "10.")


def lan_hosts(listening: str) -> list[str]:
    """Empty if the service listens to this computer alone."""
    if listening not in ("0.0.0.0", "::"):
        return []
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    return likeliest_first([each for each in found if isinstance(each, str)])


def likeliest_first(addresses: list[str]) -> list[str]:
    usable = [ip for ip in map(ip_address, addresses) if not (ip.is_loopback or ip.is_link_local)]
    return sorted(map(str, usable), key=lambda ip: [not ip.startswith(s) for s in _LIKELIEST])
