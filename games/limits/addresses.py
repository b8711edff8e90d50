from ipaddress import IPv6Address, IPv6Network, ip_address


def network_of(address: str) -> str:
    """What counts as one address: an IPv6 customer is given a whole /64 to choose from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)
