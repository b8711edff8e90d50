"""The parent process of `yukon serve --workers N`."""

import logging
import signal

from uvicorn.supervisors import Multiprocess

logger = logging.getLogger(__name__)


class Supervisor(Multiprocess):
    """Uvicorn's supervisor, which replaces a dead worker, with a log line that says how it died."""

    def keep_subprocess_alive(self) -> None:
        workers = list(self.processes)
        super().keep_subprocess_alive()
        for worker in workers:
            if worker not in self.processes:
                cause = self._describe_exit(worker.process.exitcode or 0)
                logger.error("Worker %s %s. A new one has been started.", worker.pid, cause)

    def _describe_exit(self, exit_code: int) -> str:
        if exit_code == -signal.SIGKILL:
            seconds = self.config.timeout_worker_healthcheck
            return (
                "was killed (SIGKILL). The usual causes are that memory ran out, "
                f"or that it did not respond for {seconds} seconds"
            )
        if exit_code < 0:
            return f"was ended by signal {-exit_code} ({signal.strsignal(-exit_code)})"
        return f"exited with status {exit_code}"
