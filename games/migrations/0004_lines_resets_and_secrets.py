import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0003_player_retired_at")]

    operations = [
        migrations.CreateModel(
            name="Reset",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                ("undone", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="resets",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "since"), name="reset_moment")
                ]
            },
        ),
        migrations.RemoveIndex(model_name="game", name="game_continues"),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player", "deal", "started_at"], name="game_lines"),
        ),
        migrations.AddField(
            model_name="session",
            name="secret_hash",
            field=models.CharField(blank=True, max_length=64, null=True, unique=True),
        ),
    ]
