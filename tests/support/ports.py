import secrets
import socket


def free_port():
    """A port below the range that the system hands out, so that it stays free over a restart."""
    for _ in range(100):
        port = 10_000 + secrets.randbelow(22_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port
    raise OSError("Found no free port.")
