from django.db import models


class Probe(models.Model):
    """One row, which the health check writes to learn whether anything can be written."""

    filling = models.BinaryField()

    def __str__(self) -> str:
        return "the health check's row"
