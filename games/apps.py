from django.apps import AppConfig
from django.db.backends.signals import connection_created

from games.services import sqlite


class GamesConfig(AppConfig):
    name = "games"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        connection_created.connect(sqlite.on_connection_created)
