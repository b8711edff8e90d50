"""What is in SQLite's files after a stop and after a deletion, using the real `yukon` command."""

import shutil
import signal
import sqlite3
from contextlib import closing
from uuid import UUID

import pytest

from tests.support.server import Server
from tests.support.simulated import SimulatedPlayer
from tests.support.waiting import wait_for


def database_of(server):
    return server.data_dir / "yukon.sqlite3"


def files_with_data(server):
    files = server.data_dir.glob("yukon.sqlite3*")
    return sorted(file.name for file in files if file.suffix != ".lock")


def readable_ids(server, ids):
    """The ids that occur anywhere in the bytes of the database's files."""
    data = b"".join((server.data_dir / name).read_bytes() for name in files_with_data(server))
    return [each for each in ids if UUID(each).hex.encode() in data]


async def player_with_games(server):
    """A player, and the ids of that player and of its games."""
    player = await SimulatedPlayer(server).sign_in()
    for _ in range(3):
        player.choose()
        assert (await player.move(2)).status == 200
    player_id = (await player.request("GET", "player/")).json()["player"]
    return player, [player_id, *player.confirmed]


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda each: each.name)
async def test_a_normal_stop_leaves_one_file_with_every_game(tmp_path, stop, workers):
    # Several workers need a Redis address, but moves are saved while nothing answers at it.
    env = {"REDIS_URL": f"unix://{tmp_path}/absent"} if workers > 1 else {}
    with Server(tmp_path, env, workers) as server:
        player, _ = await player_with_games(server)
        await player.leave()
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
    assert files_with_data(server) == ["yukon.sqlite3"]
    assert "Traceback" not in server.log
    copy = shutil.copy(database_of(server), tmp_path / "copy")
    with closing(sqlite3.connect(copy)) as database:
        logs = database.execute("SELECT uuid, log FROM games_game").fetchall()
    assert {str(UUID(game)): log.split() for game, log in logs} == player.confirmed


@pytest.mark.parametrize("command", ["migrate", "prune", "verify", "usage", "backup"])
def test_each_command_leaves_one_file_even_after_a_crash(tmp_path, command):
    server = Server(tmp_path).start()
    server.kill()
    assert "yukon.sqlite3-wal" in files_with_data(server)
    arguments = [str(tmp_path / "backup")] if command == "backup" else []
    server.run(command, *arguments).check_returncode()
    assert files_with_data(server) == ["yukon.sqlite3"]


@pytest.fixture
def server(tmp_path):
    """Its connections start as they do on a build of SQLite that overwrites nothing."""
    url = f"sqlite:///{tmp_path}/yukon.sqlite3?init_command=PRAGMA secure_delete=OFF"
    with Server(tmp_path, {"DATABASE_URL": url}) as server:
        yield server


async def test_deleting_everything_erases_the_player_before_it_answers(server):
    (leaver, deleted), (stayer, kept) = [await player_with_games(server) for _ in range(2)]
    assert readable_ids(server, deleted) == deleted
    assert (await leaver.request("DELETE", "player/")).status == 204
    assert readable_ids(server, deleted + kept) == kept
    await leaver.leave()
    await stayer.leave()


async def test_prune_erases_players_while_the_server_runs(server):
    player, ids = await player_with_games(server)
    await player.leave()
    with closing(sqlite3.connect(database_of(server))) as database, database:
        database.execute("UPDATE games_session SET expires_at = '2020-01-01'")
    server.run("prune").check_returncode()
    assert readable_ids(server, ids) == []


async def test_a_long_read_delays_the_erasure_but_not_the_other_players(server):
    (leaver, deleted), (stayer, _) = [await player_with_games(server) for _ in range(2)]
    with closing(sqlite3.connect(database_of(server))) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM games_game").fetchall()
        assert (await leaver.request("DELETE", "player/")).status == 204
        assert (await stayer.move()).status == 200
    wait_for(lambda: not readable_ids(server, deleted), "the erasure")
    await leaver.leave()
    await stayer.leave()


async def test_what_an_earlier_release_deleted_is_erased_at_the_next_start(server):
    player, (_, *games) = await player_with_games(server)
    await player.leave()
    server.stop()
    with closing(sqlite3.connect(database_of(server))) as database:
        database.executescript(
            "PRAGMA user_version=0; PRAGMA secure_delete=OFF; DELETE FROM games_game WHERE id > 0"
        )
    assert readable_ids(server, games) == games
    server.start()
    assert readable_ids(server, games) == []
