"""Prints what python-zeroconf sees of _maze._udp, until standard input closes."""

import sys

from zeroconf import ServiceBrowser, ServiceStateChange, Zeroconf


def changed(zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
    if state_change is ServiceStateChange.Removed:
        print("removed", name, flush=True)
    elif info := zeroconf.get_service_info(service_type, name):
        title = info.properties[b"title"].decode()
        print(title, "at", info.parsed_addresses(), "port", info.port, flush=True)


ServiceBrowser(Zeroconf(), "_maze._udp.local.", handlers=[changed])
sys.stdin.read()
