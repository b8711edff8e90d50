"""What stands between the network and Django: size limits, thread pools, socket limits."""
