"""The load benchmark. docs/figures.md gives its method and its figures."""

import argparse
import gc
import sys

import uvloop

from tests.bench.load import capacity, costs, harness, isolation
from tests.support import packages, services
from yukon_site import open_files

ON_EACH_DATABASE = {
    "handlers": costs.handlers,
    "logs": costs.long_logs,
    "sockets": costs.idle_sockets,
}
ON_SQLITE = {"history": isolation.long_history, "questions": isolation.questions}
PARTS = [*ON_EACH_DATABASE, *ON_SQLITE, "players", "soak"]


async def measure(parts, sizes):
    for database in ("SQLite", "PostgreSQL"):
        if chosen := [part for name, part in ON_EACH_DATABASE.items() if name in parts]:
            print(f"\nOne worker on {database}")
            for part in chosen:
                await part(database)
    for name, part in ON_SQLITE.items():
        if name in parts:
            print(f"\nOne worker on SQLite, beside {isolation.OTHERS} players who keep moving")
            await part()
    if {"players", "soak"} & set(parts):
        print("\nTwo workers on PostgreSQL and Redis, each player moving every 3 s")
    if "players" in parts:
        await capacity.players(sizes)
    if "soak" in parts:
        await capacity.soak()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--players", nargs="+", type=int, default=capacity.SIZES, metavar="SIZE")
    options = parser.parse_args()
    packages.install(services.missing)
    if {"postgresql", "redis-server"} & set(services.missing()):
        sys.exit("The load benchmark needs PostgreSQL and Redis.")
    open_files.raise_limit()
    gc.disable()  # A pause in the players' process would be counted against the server.
    uvloop.run(measure(options.only, sorted(options.players)))
    if harness.missed:
        sys.exit(f"Missed: {'; '.join(harness.missed)}")


if __name__ == "__main__":
    main()
