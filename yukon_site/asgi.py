"""The ASGI application, which each worker of `yukon serve` imports."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yukon_site.settings")
django.setup()

from yukon_site.server import http, stack  # noqa: E402

application = stack.Stack(http.HttpHandler())
