"""The addresses that a host can listen on. Finding them sends nothing to any other machine."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

from game.base.faults import BadInputError, Fault


class Network(NamedTuple):
    """One of this machine's addresses, and the adapter that has it."""

    address: str
    adapter: str

    @property
    def audience(self) -> str:
        """Who can reach the address, in a few words."""
        address = ip_address(self.address)
        if address.is_loopback:
            return "this computer only"
        if address.is_global:
            return f"the whole internet, through {self.adapter}"
        return f"the network of {self.adapter}"


LOOPBACK = Network("127.0.0.1", "")


def networks() -> list[Network]:
    """This machine's IPv4 addresses: the likeliest home network first, then `LOOPBACK`, and any public ones last."""
    found = [
        Network(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not ip_address(each.ip).is_loopback and not ip_address(each.ip).is_link_local
    ]
    public = [each for each in found if ip_address(each.address).is_global]
    private = [each for each in found if each not in public]
    private.sort(key=lambda each: (not each.address.startswith("192.168."), not each.address.startswith("10.")))
    return [*private, LOOPBACK, *public]


def network_at(address: str) -> Network:
    """The network on which this machine has an address."""
    return next((each for each in networks() if each.address == address), Network(address, address))


def listen(address: str, port: int, earlier_port: int = 0) -> socket.socket:
    """A socket that listens at an address. With 0 for `port` it takes a free one: `earlier_port`, if that is free."""
    if earlier_port and not port:
        with suppress(BadInputError):
            return listen(address, earlier_port)
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except (OSError, TypeError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        addresses = ", ".join(each.address for each in networks())
        fix = f"Give a free port, or 0 for any, and one of this machine's addresses: {addresses}."
        raise BadInputError(Fault("", f"{address} port {port}", f"cannot be listened on ({reason})", fix)) from error


def site_of(listener: socket.socket) -> str:
    """The start of a link to a socket. For one that listens on every address, it names the likeliest."""
    address, port = listener.getsockname()[:2]
    if ip_address(address).is_unspecified:
        address = "::1" if ":" in address else networks()[0].address
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
