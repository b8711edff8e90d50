"""Separate from 0004, since PostgreSQL will not alter a table in the transaction that fills it."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Q


def carry_resets(apps: Apps, _: object) -> None:
    reset = apps.get_model("games", "Reset")
    players = apps.get_model("games", "Player").objects.exclude(stats_since=None)
    rows = players.values_list("pk", "stats_since")
    reset.objects.bulk_create((reset(player_id=pk, since=at) for pk, at in rows), batch_size=500)


def mark_for_recount(apps: Apps, _: object) -> None:
    """These players' rows may count a daily twice, and lack the list of uncounted games."""
    games = apps.get_model("games", "Game").objects.exclude(Q(date=None) & Q(continues=None))
    rows = apps.get_model("games", "Statistics").objects.filter(player__in=games.values("player"))
    rows.update(totals={"recount": "0005"})


class Migration(migrations.Migration):
    dependencies = [("games", "0004_lines_resets_and_secrets")]

    operations = [
        migrations.RunPython(carry_resets, migrations.RunPython.noop),
        migrations.RunPython(mark_for_recount, migrations.RunPython.noop),
    ]
