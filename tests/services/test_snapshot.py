import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import VARIANTS, format_entry, legal_moves, new_game, replay
from games.models import Game, snapshot
from games.services import logs, new_games, sessions

VERSION_1_LOG = ["t5-t1:5", "t5-t6:1", "t7-t5:1", "t6-t5:4", "t4-f", "t6-t5:1"]
VERSION_1 = bytes.fromhex(
    "0100140000000106001d1b000b1a1306012d0f1823063207022c311117240a1907033010162e0e07010902080d2f"
    "2a270926201e06050c2915251c210a06042b0528141f3302221204008500000405810005060401000a050404000a"
    "031301000a0504010014"
)


def test_a_snapshot_saved_by_the_first_release_still_opens():
    state = replay(VARIANTS["yukon"], 2, VERSION_1_LOG)
    assert snapshot.unpack(VARIANTS["yukon"], VERSION_1) == (state.position, state.undo_records)


def test_a_snapshot_from_a_later_release_is_not_misread():
    with pytest.raises(ValueError, match="later release"):
        snapshot.unpack(VARIANTS["yukon"], b"\x02" + VERSION_1[1:])


def random_log(variant, deal, random):
    state, log = new_game(variant, deal), []
    for _ in range(60):
        words = ["hint", "peek", "resign"] + ["undo"] * bool(state.moves)
        moves = list(legal_moves(state.position))
        entry = random.choice(moves if moves and random.random() < 0.7 else words)
        state = state.apply(entry)
        log.append(format_entry(entry))
    return log


@pytest.mark.django_db
@settings(max_examples=30)
@given(st.sampled_from(list(VARIANTS)), st.integers(1, 200), st.randoms(use_true_random=True))
def test_a_game_saved_in_any_overlapping_pieces_equals_its_replay(variant, deal, random):
    log = random_log(VARIANTS[variant], deal, random)
    player_id = sessions.start().player_id
    new, held = new_games.NewGame(variant, "numbered", deal=deal), 0
    while held < len(log):
        base = max(0, held - random.choice([0, 0, 1, 5]))
        addition = logs.Addition(base, log[base : base + random.randint(0, 8)])
        held = new_games.upload(player_id, new, addition).revision
    game = Game.objects.get(player=player_id)
    assert game.entries == log
    assert game.state == replay(VARIANTS[variant], deal, log)
