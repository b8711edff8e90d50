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

# Everything loaded so far is permanent. Scanning it for garbage would only stall requests.
gc.freeze()
# The objects of open sockets live for hours. Full collections scan them all, so make those rare.
gc.set_threshold(3000, 3, 500)
# A move releases the GIL dozens of times, and each time a busy thread may keep it for the switch
# interval. So shorten that from its default of 5 ms.
sys.setswitchinterval(0.002)
