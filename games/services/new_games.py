"""Starting a game, and uploading one that was started on a device."""

import datetime as dt
import random
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from games import engine
from games.models import DealKind, Game, raw_queries
from games.models.game import log_text
from games.services import clock, daily, logs, players, push, stats
from games.services.errors import Refusal
from games.solver import catalogue


@dataclass(frozen=True, slots=True)
class NewGame:
    """`date` is set for a daily or archive game and for no other."""

    variant: str
    kind: str
    id: UUID = field(default_factory=uuid4)
    deal: int | None = None
    date: dt.date | None = None
    continues: UUID | None = None
    started_at: dt.datetime | None = None


def create(player_id: UUID, new: NewGame, addition: logs.Addition) -> tuple[Game, bool]:
    """Create a game with its first entries, unless its id exists. The flag is True if created."""
    game = _existing(player_id, new)
    if game:
        return game, False
    game = _unsaved_game(player_id, new)
    added = logs.advance(game, addition)
    game.log = log_text(added)
    with players.locked(player_id) as player:
        # The same request may have been sent twice, and the other copy may have won the race.
        if duplicate := _existing(player_id, new):
            return duplicate, False
        game.player = player
        game.save()
        player.game_count += 1
        player.fingerprint_sum += game.fingerprint
        player.save(update_fields=["game_count", "fingerprint_sum"])
        stats.record(game, None)
    push.appended(game, added)
    return game, True


def upload(player_id: UUID, new: NewGame, addition: logs.Addition) -> Game:
    """Create the game if it is missing and add the entries; if they are refused, do neither."""
    game, created = create(player_id, new, addition)
    return game if created else logs.append(player_id, new.id, addition, game)


def _existing(player_id: UUID, new: NewGame) -> Game | None:
    game = raw_queries.read_game(player_id, new.id)
    if game and (game.variant != new.variant or new.deal not in (None, game.deal)):
        detail = f"This id already belongs to deal {game.deal} of {game.variant}."
        raise Refusal(409, "id_taken", detail)
    return game


def _unsaved_game(player_id: UUID, new: NewGame) -> Game:
    # By default the game starts now, but always after the latest reset, so that it is counted.
    started_at = new.started_at or clock.after(players.get(player_id).stats_since)
    game = Game(
        player_id=player_id,
        uuid=new.id,
        variant=new.variant,
        deal=_deal_number(engine.VARIANTS[new.variant], new),
        kind=new.kind,
        date=new.date,
        continues=new.continues,
        started_at=started_at,
        played_at=started_at,
    )
    try:
        game.set_log([])
    except engine.BlockedDeal as error:
        raise Refusal(422, "blocked_deal", str(error)) from None
    return game


def _deal_number(variant: engine.Variant, new: NewGame) -> int:
    if new.date:
        return _daily_deal(variant, new.date, new)
    if new.deal:
        return new.deal
    if new.kind == DealKind.WINNABLE:
        winnable = [
            deal
            for difficulty in catalogue.DIFFICULTIES
            for deal in catalogue.winnable_deals(variant, difficulty)
        ]
        return random.choice(winnable)
    while True:
        deal = random.randint(1, engine.MAX_DEAL)
        if engine.can_turn_a_card(variant, deal):
            return deal


def _daily_deal(variant: engine.Variant, date: dt.date, new: NewGame) -> int:
    """The number of the date's daily deal. Refuses a date that is not offered, or another deal.

    Either clock may be wrong. So a game that names its deal is also accepted if the date was
    offered by the device's clock when the game was started.
    """
    if not variant.has_daily:
        raise Refusal(422, "not_the_daily", f"{variant.title} has no daily deal.")
    claimed = new.deal
    device_date = new.started_at and new.started_at.date()
    was_offered_by_device_clock = claimed and device_date and daily.is_offered(date, device_date)
    if not (daily.is_offered(date) or was_offered_by_device_clock):
        raise Refusal(422, "not_the_daily", f"No daily deal is offered for {date}.")
    deal = catalogue.daily_deal(variant, date).deal
    if claimed not in (None, deal):
        detail = f"Deal {claimed} is not the daily deal of {variant.title} for {date}."
        raise Refusal(422, "not_the_daily", detail)
    return deal
