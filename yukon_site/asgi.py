"""The ASGI application, which each worker of `yukon serve` imports."""

import gc
import os
import sys

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yukon_site.settings")
django.setup()

from yukon_site.server.application import ProtocolRouter  # noqa: E402
from yukon_site.server.http import HttpHandler  # noqa: E402

application = ProtocolRouter(HttpHandler())

# What is loaded by now lives for good, and a collection that walks it stalls every request.
gc.freeze()
# Open sockets live for hours, so the collection that walks them too should be rare.
gc.set_threshold(3000, 3, 500)
# A move gives up the GIL dozens of times, and beside a busy thread waits this long to get it back.
sys.setswitchinterval(0.002)
