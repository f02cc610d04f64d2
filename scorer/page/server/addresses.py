"""Where phones can reach this machine. Nothing is sent to find out."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Adapters of virtual machines, containers and VPNs, which no phone on the Wi-Fi can reach.
_VIRTUAL = re.compile(
    r"virtual|vbox|vmnet|vmware|vethernet|hyper-v|wsl|docker|podman|vpn|wireguard|tailscale"
    r"|zerotier|hamachi|^(?:br-|virbr|veth|lx[cd]br|cni|u?tun|tap|wg|zt|ppp|ipsec|bridge\d)",
    re.IGNORECASE,
)
_USUALLY_VIRTUAL = [
    IPv4Network(net) for net in ("192.168.56.0/24", "172.17.0.0/16", "100.64.0.0/10")
]
_HOME = IPv4Network("192.168.0.0/16")


def local_addresses() -> list[str]:
    """Return this machine's private addresses, the likeliest first. Some adapters may be down."""
    ranks: dict[str, tuple[bool, bool, bool]] = {}
    for adapter in ifaddr.get_adapters():
        is_virtual = any(_VIRTUAL.search(str(name)) for name in (adapter.name, adapter.nice_name))
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_global or address.is_loopback or address.is_link_local):
                is_doubtful = any(address in network for network in _USUALLY_VIRTUAL)
                ranks.setdefault(str(address), (is_virtual, is_doubtful, address not in _HOME))
    return sorted(ranks, key=ranks.__getitem__)
