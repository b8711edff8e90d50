import os


def without_settings() -> dict[str, str]:
    """This process's environment, less every variable that configures the server."""
    ours = ("YUKON_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}
