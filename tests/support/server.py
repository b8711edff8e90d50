"""The real `yukon serve`, as a process that tests can stop, kill and start again."""

import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

import psutil

from tests.support.environment import without_settings
from tests.support.ports import free_port
from tests.support.waiting import wait_for

YUKON = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]


class Server:
    """Rate limits are off unless `env` sets YUKON_THROTTLE to 1."""

    def __init__(self, data_dir, env=None, workers=1, command=YUKON):
        self.data_dir = Path(data_dir)
        self.env = {
            **without_settings(),
            "YUKON_DATA_DIR": str(data_dir),
            "YUKON_THROTTLE": "0",
            **(env or {}),
        }
        self.workers = workers
        self.command = command
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._log = self.data_dir / f"server-{self.port}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        """All that the server has printed, over every start."""
        return self._log.read_text()

    def start(self):
        return self.launch().wait()

    def launch(self):
        self.data_dir.mkdir(parents=True, exist_ok=True)
        arguments = ["serve", "--port", str(self.port), "--workers", str(self.workers)]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments], env=self.env, stdout=log, stderr=log
            )
        return self

    def wait(self):
        try:
            wait_for(self._is_healthy, "the server to start")
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        if self.process:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(20)
            self.kill()

    def kill(self):
        """As kill -9 on the server and on each of its workers."""
        if self.process and self.process.poll() is None:
            for process in self.processes():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()
        self.process = None

    def processes(self):
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def run(self, *arguments):
        """Runs another `yukon` command with this server's settings."""
        return subprocess.run(
            [*self.command, *arguments], env=self.env, capture_output=True, text=True, timeout=300
        )

    def health(self):
        """The status of /healthz, or None if nothing answers."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status
        except OSError:
            return None
        finally:
            connection.close()

    def _is_healthy(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.log}")
        return self.health() == 200
