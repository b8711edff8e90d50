import zlib
from uuid import uuid4

from games.api import sync
from tests.api.client import YUKON, refusal, stored, upload_of

LINE = YUKON.line


def outcomes(answer):
    return [
        result["game"]["revision"]
        if "game" in result
        else (result["error"]["status"], result["error"]["code"])
        for result in answer.json()["results"]
    ]


def test_the_summary_follows_from_the_index(browser, stranger):
    stranger.start()
    empty = {"player": browser.player, "games": 0, "checksum": "00000000", "stats_since": None}
    assert browser.get("sync/").json() == empty
    browser.upload(*[upload_of(LINE[:length]) for length in range(8)])
    browser.move(browser.start(entries=LINE[:2]), 2, ["undo"])
    index = browser.get("sync/index/").json()["results"]
    total = sum(zlib.crc32(f"{game['id']}:{game['digest']}".encode()) for game in index)
    assert browser.get("sync/").json() == empty | {"games": 9, "checksum": f"{total % 2**32:08x}"}


def test_the_index_is_paged_by_id(browser, monkeypatch):
    monkeypatch.setattr(sync, "INDEX_PAGE_SIZE", 2)
    games = [upload_of() for _ in range(5)]
    browser.upload(*games)
    listed, address = [], "/api/v1/sync/index/"
    while address:
        page = browser.client.get(address).json()
        listed, address = [*listed, [game["id"] for game in page["results"]]], page["next"]
    ids = sorted(game["id"] for game in games)
    assert listed == [ids[:2], ids[2:4], ids[4:]]


def test_an_uploaded_game_comes_back_whole(browser):
    kept = {
        "kind": "random",
        "continues": str(uuid4()),
        "started_at": "2026-02-01T23:59:00.123Z",
        "played_at": "2026-02-02T00:01:00.456Z",
        "elapsed_ms": 120_333,
    }
    game = upload_of(LINE, date=None, base_digest="00000000", **kept)
    browser.upload(game)
    (fetched,) = browser.get(f"sync/games/?ids={game['id']},{uuid4()}").json()["results"]
    assert {name: fetched[name] for name in kept} == kept
    assert (fetched["log"], fetched["ended_at"]) == (LINE, kept["played_at"])


def test_uploading_twice_changes_nothing_and_a_longer_log_extends(browser):
    won, begun = upload_of(LINE), upload_of(LINE[:2])
    browser.upload(won, begun)
    before = stored()
    assert outcomes(browser.upload(won, begun)) == [len(LINE), 2]
    assert stored() == before
    assert outcomes(browser.upload(begun | {"base": 2, "entries": LINE[2:5]})) == [5]


def test_a_refused_game_blocks_no_other_and_leaves_nothing_behind(browser):
    held = browser.start(entries=LINE[:1])
    answer = browser.upload(
        upload_of([LINE[0], "t1-t1:1"]),
        upload_of(["nonsense"]),
        upload_of(["hint"], id=held),
        upload_of(id=held, deal=YUKON.deal + 1),
        upload_of(kind="daily", date="2025-01-01"),
        upload_of(LINE[:4]),
    )
    assert outcomes(answer) == [
        (422, "illegal_move"),
        (400, "malformed"),
        (409, "conflict"),
        (409, "id_taken"),
        (422, "not_the_daily"),
        4,
    ]
    illegal, _, conflict, *_ = answer.json()["results"]
    assert (illegal["error"]["index"], conflict["error"]["game"]["log"]) == (1, LINE[:1])
    assert len(browser.get("games/").json()["results"]) == 2


def test_a_server_restored_from_before_a_game_asks_for_all_of_it(browser):
    before = stored()
    (result,) = browser.upload(upload_of(LINE[5:6], base=5)).json()["results"]
    assert (result["error"]["code"], result["error"]["game"]["log"]) == ("conflict", [])
    assert stored() == before


def test_batches_are_limited_before_any_game_is_stored(browser):
    before = stored()
    too_many = [upload_of() for _ in range(101)]
    too_long = [upload_of(["hint"] * 1001) for _ in range(2)]
    assert refusal(browser.upload(*too_many)) == (413, "too_large")
    assert refusal(browser.upload(*too_long)) == (413, "too_large")
    assert refusal(browser.upload(upload_of(), upload_of(id="x"))) == (400, "malformed")
    ids = ",".join(game["id"] for game in too_many[:51])
    assert refusal(browser.get(f"sync/games/?ids={ids}")) == (413, "too_large")
    assert stored() == before
