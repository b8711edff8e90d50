"""Northlight as a Django project: its settings, its pages and the server that runs it."""
