import os
import subprocess
import sys
from pathlib import Path

SUITES = ["api", "live", "services", "stats", "site/test_prune.py", "site/test_usage.py"]


def test_the_api_passes_its_tests_on_postgresql(postgresql):
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *SUITES],
        cwd=Path(__file__).parents[1],
        env={**os.environ, "TEST_DATABASE_URL": postgresql.url()},
        capture_output=True,
        text=True,
        timeout=1200,
    )
    assert result.returncode == 0, result.stdout + result.stderr
