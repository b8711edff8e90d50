"""The load benchmark. docs/capacity.md gives its method and its figures."""

import argparse
import gc
import sys

import uvloop

from tests.bench.load import capacity, costs
from tests.support import services
from yukon_site import open_files

ON_EACH_DATABASE = {
    "handlers": costs.handlers,
    "logs": costs.long_logs,
    "sockets": costs.idle_sockets,
}
ON_TWO_WORKERS = {"players": capacity.players, "soak": capacity.soak}
PARTS = [*ON_EACH_DATABASE, *ON_TWO_WORKERS]


async def measure(parts):
    for database in ("SQLite", "PostgreSQL"):
        if chosen := [part for name, part in ON_EACH_DATABASE.items() if name in parts]:
            print(f"\nOne worker on {database}")
            for part in chosen:
                await part(database)
    if chosen := [part for name, part in ON_TWO_WORKERS.items() if name in parts]:
        print("\nTwo workers on PostgreSQL and Redis, each player moving every 3 s")
        for part in chosen:
            await part()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parts = parser.parse_args().only
    services.install()
    if {"postgresql", "redis-server"} & set(services.missing()):
        sys.exit("The load benchmark needs PostgreSQL and Redis.")
    open_files.raise_limit()
    gc.disable()  # A pause in the players' process would be counted against the server.
    uvloop.run(measure(parts))


if __name__ == "__main__":
    main()
