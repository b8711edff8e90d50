"""The recipes of docs/hosting.md, with the backup taken while players move."""

import copy
import shutil
import subprocess
from asyncio import to_thread

from tests.faults.crowd import assert_verified, crowd_on
from tests.support.server import Server
from tests.support.simulated import SimulatedPlayer


async def back_up_during_play(server, back_up):
    """Each player, with the logs that had been acknowledged when the backup began."""
    async with crowd_on(server) as crowd:
        saved = {player: copy.deepcopy(player.confirmed) for player in crowd.players}
        await to_thread(back_up)
    return saved


async def assert_restored(server, saved):
    assert_verified(server)
    for player, logs in saved.items():
        player.port = server.port
        stored = await player.stored()
        assert {game: stored[game][: len(log)] for game, log in logs.items()} == logs
        player.choose()
        assert (await player.move()).status == 200
        await player.leave()


async def test_sqlite_is_restored_into_a_new_folder(tmp_path):
    backup, restored = tmp_path / "backup.sqlite3", tmp_path / "restored"
    with Server(tmp_path / "live") as server:
        saved = await back_up_during_play(
            server, lambda: server.run("backup", str(backup)).check_returncode()
        )
    assert "exists" in server.run("backup", str(backup)).stderr
    restored.mkdir()
    shutil.copy(backup, restored / "yukon.sqlite3")
    with Server(restored) as server:
        await assert_restored(server, saved)


async def test_postgresql_is_restored_into_a_new_database(two_servers, postgresql, tmp_path):
    backup, url = tmp_path / "backup.dump", postgresql.create("restored")
    dump = [postgresql.program("pg_dump"), "--format=custom", "--file", backup]
    saved = await back_up_during_play(
        two_servers[0],
        lambda: subprocess.run([*dump, two_servers[0].env["DATABASE_URL"]], check=True),
    )
    restore = [postgresql.program("pg_restore"), "--no-owner", "--single-transaction"]
    subprocess.run([*restore, "--dbname", url, backup], check=True)
    with Server(tmp_path, {"DATABASE_URL": url}) as server:
        await assert_restored(server, saved)


async def test_a_restore_revives_a_replaced_key_and_replacing_it_again_ends_that(tmp_path):
    restored = tmp_path / "restored"
    restored.mkdir()
    with Server(tmp_path / "live") as server:
        owner, lost = [await SimulatedPlayer(server).sign_in() for _ in range(2)]
        old = (await owner.request("POST", "player/key/", {})).json()
        await lost.request("POST", "player/join/", old)
        server.run("backup", str(restored / "yukon.sqlite3")).check_returncode()
        new = (await owner.request("POST", "player/key/", {"disconnect": True})).json()

    async def statuses():
        keys = [await owner.request("POST", "player/lookup/", key) for key in (old, new)]
        return [reply.status for reply in (*keys, await lost.request("GET", "player/"))]

    with Server(restored) as server:
        for browser in (owner, lost):
            browser.hang_up()
            browser.port = server.port
        assert await statuses() == [200, 404, 200]
        await owner.request("POST", "player/key/", {"disconnect": True})
        assert await statuses() == [404, 404, 410]
        await owner.leave()
        await lost.leave()
