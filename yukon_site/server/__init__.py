"""What stands between the network and Django: size limits, thread lanes, socket limits."""
