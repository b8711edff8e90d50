from ipaddress import IPv6Address, IPv6Network, ip_address


def network_of(address: str) -> str:
    """The key for per-address limits. One IPv6 customer has a whole /64, so that is one key."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)
