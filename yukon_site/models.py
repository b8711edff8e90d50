from django.db import models


class Probe(models.Model):
    """A single row that the health check writes, to test that the database can save."""

    filling = models.BinaryField()

    def __str__(self) -> str:
        return "the health check's row"
