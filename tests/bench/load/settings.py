import os

from yukon_site.settings import *  # noqa: F403
from yukon_site.settings import DATABASES

if os.environ.get("STOCK_HANDLER"):
    # What Django advises under its own handler, where no thread lasts to keep a connection.
    DATABASES["default"]["CONN_MAX_AGE"] = 0
    if os.environ.get("DATABASE_URL"):
        DATABASES["default"]["OPTIONS"]["pool"] = {"min_size": 8}
