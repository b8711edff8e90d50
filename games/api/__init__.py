"""The HTTP API under /api/v1/: thin views over the services, with one error shape."""
