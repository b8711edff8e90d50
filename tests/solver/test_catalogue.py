import datetime
import hashlib

import pytest
from django.core.management import CommandError, call_command

from games.engine import DAILY_VARIANTS, VARIANTS, deal_position
from games.solver import solve
from games.solver.catalogue import DIFFICULTIES, daily_deal, winnable_deals, winning_line
from games.solver.catalogue.files import HEADER, file_path, purposes_of, read_rows
from games.solver.catalogue.lookup import DAILY_CYCLE, FIRST_MONDAY, WEEK
from games.solver.catalogue.packing import pack_line, unpack_line
from tests.solver.small_positions import wins

RUSSIAN = VARIANTS["russian"]
each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
each_with_a_daily = pytest.mark.parametrize("variant", DAILY_VARIANTS.values(), ids=DAILY_VARIANTS)

# Of the first release's rows: every daily, and the first 4,000 deals for play. Never change these.
RELEASED = {
    "yukon": "5675ef22b8e415f9",
    "russian": "a89f5fa7875dce20",
    "double": "f0bb8b09f8fb9ca8",
}
# Of the games with no daily: how many rows have been released, and their checksum.
RELEASED_LATER = {
    "alaska": (450, "5c4f711bf5285ce0"),
    "moosehide": (225, "c95c4274170d4b24"),
    "relaxed": (450, "8a9dd34f8c564184"),
    "double-russian": (450, "3a1af151a4fc6f19"),
}


def days(first, count):
    return [first + datetime.timedelta(day) for day in range(count)]


def build(folder, daily, play):
    call_command("catalogue", "russian", daily=daily, play=play, folder=folder, verbosity=0)
    return [read_rows(file_path(RUSSIAN, purpose, folder)) for purpose in purposes_of(RUSSIAN)]


@each_with_a_daily
def test_released_rows_and_the_deals_of_dates_never_change(variant):
    dailies = [tuple(daily_deal(variant, date)) for date in days(datetime.date(2026, 1, 1), 9000)]
    rows = [tuple(row) for row in read_rows(file_path(variant, "play"))[:4000]]
    assert hashlib.sha256(repr([dailies, rows]).encode()).hexdigest()[:16] == RELEASED[variant.key]


@pytest.mark.parametrize("key", RELEASED_LATER)
def test_rows_released_later_never_change(key):
    count, checksum = RELEASED_LATER[key]
    rows = file_path(VARIANTS[key], "play").read_text().splitlines()[1 : count + 1]
    assert hashlib.sha256("\n".join(rows).encode()).hexdigest()[:16] == checksum


@each_with_a_daily
def test_a_week_of_dailies_replays_to_wins(variant):
    for date in days(datetime.date(2026, 3, 26), 7):
        deal = daily_deal(variant, date).deal
        assert wins(deal_position(variant, deal), winning_line(variant, deal))


@each_with_a_daily
def test_dailies_grow_harder_from_monday_to_sunday(variant):
    for date in days(FIRST_MONDAY, DAILY_CYCLE):
        assert daily_deal(variant, date).difficulty == WEEK[date.weekday()]
    assert sorted(WEEK, key=DIFFICULTIES.index) == list(WEEK)


@each_with_a_daily
def test_there_is_no_last_day(variant):
    assert daily_deal(variant, datetime.date.max).difficulty == WEEK[datetime.date.max.weekday()]


@each_with_a_daily
def test_no_deal_is_listed_twice(variant):
    deals = [daily_deal(variant, date).deal for date in days(FIRST_MONDAY, DAILY_CYCLE)]
    deals += [deal for difficulty in DIFFICULTIES for deal in winnable_deals(variant, difficulty)]
    assert len(set(deals)) == len(deals) >= 8000


@each_variant
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_deals_for_play_have_their_wins(variant, difficulty):
    deals = winnable_deals(variant, difficulty)
    assert len(deals) >= (250 if variant.has_daily else 75)
    for deal in deals[:: len(deals) // 4]:
        assert wins(deal_position(variant, deal), winning_line(variant, deal))


def test_a_deal_outside_the_catalogue_has_no_stored_line():
    assert winning_line(RUSSIAN, 1) is None


@each_variant
def test_a_packed_line_unpacks_to_itself(variant):
    position = deal_position(variant, winnable_deals(variant, "easy")[0])
    line = solve(position).line
    assert unpack_line(position, pack_line(position, line)) == line


def test_a_line_that_does_not_win_is_called_damaged():
    with pytest.raises(ValueError, match="damaged"):
        unpack_line(deal_position(RUSSIAN, 1), "AAAA")


def test_a_build_in_two_goes_gives_the_same_rows_as_in_one(tmp_path):
    daily, play = build(tmp_path / "whole", daily=9, play=5)
    build(tmp_path / "parts", daily=7, play=2)
    assert build(tmp_path / "parts", daily=9, play=5) == [daily, play]
    assert [row.difficulty for row in daily] == [*WEEK, *WEEK[:2]]
    assert len(play) == 5
    for deal, _, packed in daily + play:
        position = deal_position(RUSSIAN, deal)
        assert wins(position, unpack_line(position, packed))


def test_a_game_with_no_daily_gets_one_file_which_can_be_filled_evenly(tmp_path):
    call_command("catalogue", "alaska", each=1, folder=tmp_path, verbosity=0)
    call_command("catalogue", "alaska", each=2, folder=tmp_path, verbosity=0)
    (path,) = tmp_path.iterdir()
    rows = read_rows(path)
    assert sorted(row.difficulty for row in rows) == sorted(DIFFICULTIES * 2)
    assert [row.deal for row in rows] == sorted({row.deal for row in rows})


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("catalogue 2\n", "not a catalogue"), (f"{HEADER}\n12 tricky AAAA\n", "damaged row")],
)
def test_a_build_refuses_a_file_that_it_cannot_read(tmp_path, text, complaint):
    path = file_path(RUSSIAN, "daily", tmp_path)
    path.write_text(text)
    with pytest.raises(CommandError, match=complaint):
        build(tmp_path, daily=1, play=1)
    assert path.read_text() == text


def test_a_build_without_node_names_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CommandError, match="Node"):
        build(tmp_path, daily=1, play=1)
