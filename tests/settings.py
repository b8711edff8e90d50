"""The real settings, kept away from the data and the services of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

from tests.support.environment import without_settings

_folder = tempfile.mkdtemp(prefix="northlight-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in os.environ.keys() - without_settings().keys():
    del os.environ[_name]
os.environ["YUKON_DATA_DIR"] = _folder
os.environ["YUKON_THROTTLE"] = "0"
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from yukon_site.settings import *  # noqa: E402, F403
from yukon_site.settings import DATABASES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # A file, as in production: racing threads lock an in-memory database differently.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] = (
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
    )
