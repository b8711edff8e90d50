import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("key_hash", models.CharField(blank=True, max_length=64, null=True, unique=True)),
                ("stats_since", models.DateTimeField(null=True)),
                ("game_count", models.IntegerField(default=0)),
                ("fingerprint_sum", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                ("token_hash", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "ending",
                    models.CharField(
                        choices=[
                            ("player_deleted", "Player Deleted"),
                            ("disconnected", "Disconnected"),
                        ],
                        default="",
                        max_length=16,
                    ),
                ),
                ("expires_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sessions",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="games.player",
                    ),
                ),
                ("uuid", models.UUIDField()),
                ("variant", models.CharField(max_length=16)),
                ("deal", models.IntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("random", "Random"),
                            ("winnable", "Winnable"),
                            ("numbered", "Numbered"),
                            ("daily", "Daily"),
                            ("archive", "Archive"),
                        ],
                        max_length=16,
                    ),
                ),
                ("date", models.DateField(null=True)),
                ("continues", models.UUIDField(null=True)),
                ("started_at", models.DateTimeField()),
                ("played_at", models.DateTimeField()),
                ("elapsed_ms", models.BigIntegerField(default=0)),
                ("writes", models.BigIntegerField(default=0)),
                ("revision", models.IntegerField(default=0)),
                ("status", models.CharField(default="playing", max_length=16)),
                ("played", models.BooleanField(default=False)),
                ("moves", models.IntegerField(default=0)),
                ("score", models.IntegerField(default=0)),
                ("undos", models.IntegerField(default=0)),
                ("hints", models.IntegerField(default=0)),
                ("peeks", models.IntegerField(default=0)),
                ("digest", models.CharField(default="00000000", max_length=8)),
                ("snapshot", models.BinaryField()),
                ("log", models.TextField(default="")),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "played_at", "uuid"], name="game_history"),
                    models.Index(
                        condition=models.Q(("continues__isnull", False)),
                        fields=["player", "continues"],
                        name="game_continues",
                    ),
                    models.Index(
                        condition=models.Q(("status", "playing"), _negated=True),
                        fields=["player", "started_at", "uuid"],
                        name="game_ended",
                    ),
                    models.Index(
                        condition=models.Q(("date__isnull", False)),
                        fields=["date", "variant"],
                        name="game_daily",
                    ),
                ],
                "constraints": [models.UniqueConstraint(fields=("player", "uuid"), name="game_id")],
            },
        ),
    ]
