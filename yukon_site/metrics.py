"""What /metrics reports. Every label takes its values from the code, never from a request."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from hmac import compare_digest
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    disable_created_metrics,
    generate_latest,
    multiprocess,
)

from yukon_site.errors import refusal
from yukon_site.middleware import Middleware

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
METHODS = {"GET", "HEAD", "POST", "DELETE"}
LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

# The `_created` series do not exist with several workers, so leave them out with one worker too.
disable_created_metrics()  # type: ignore[no-untyped-call]

_registry = CollectorRegistry()
REQUESTS = Counter(
    "yukon_requests", "HTTP requests answered.", ["route", "method", "status"], registry=_registry
)
LATENCY = Histogram(
    "yukon_request_duration_seconds",
    "From a request's headers to its answer, queues included.",
    ["route"],
    buckets=LATENCY_BUCKETS,
    registry=_registry,
)
ERRORS = Counter("yukon_errors", "Answers with a status of 500 or more.", registry=_registry)
REFUSALS = Counter("yukon_refusals", "Error answers, by their code.", ["code"], registry=_registry)
SOCKETS = Gauge(
    "yukon_sockets", "Open websockets.", multiprocess_mode="livesum", registry=_registry
)
SOCKET_REFUSALS = Counter(
    "yukon_socket_refusals",
    "Websockets denied, by HTTP status, or ended, by close code.",
    ["code"],
    registry=_registry,
)
SOLVER_QUEUE = Gauge(
    "yukon_solver_queue",
    "Analyses and finishes that wait for the solver or are being searched.",
    multiprocess_mode="livesum",
    registry=_registry,
)


def count_request(route: str, method: str, status: int, code: str, seconds: float) -> None:
    REQUESTS.labels(route, method if method in METHODS else "other", status).inc()
    LATENCY.labels(route).observe(seconds)
    if status >= 500:
        ERRORS.inc()
    if code:
        REFUSALS.labels(code).inc()


@contextmanager
def shared_by_workers() -> Iterator[None]:
    """Workers started in this context count in shared files, so that any can report for all."""
    if not settings.METRICS_TOKEN:
        yield
        return
    # Prefer a folder in memory. The files are memory-mapped, so if they were on a full disk, a new
    # count would kill its worker.
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="northlight-metrics-", dir=memory) as folder:
        os.environ[SHARED_FOLDER_VARIABLE] = folder
        yield


def report() -> bytes:
    folder = os.environ.get(SHARED_FOLDER_VARIABLE)
    if not folder:
        return generate_latest(_registry)
    _forget_dead_workers(Path(folder))
    all_workers = CollectorRegistry()
    multiprocess.MultiProcessCollector(all_workers)  # type: ignore[no-untyped-call]
    return generate_latest(all_workers)


def _forget_dead_workers(folder: Path) -> None:
    """Drop the gauges of dead workers, whose sockets and searches are gone. Counters stay."""
    for file in folder.glob("gauge_livesum_*.db"):
        worker_pid = int(file.stem.rpartition("_")[2])
        try:
            os.kill(worker_pid, 0)  # Signal 0 only tests whether the process exists.
        except (ProcessLookupError, PermissionError):
            file.unlink(missing_ok=True)


class MetricsMiddleware(Middleware):
    """Comes before the checks of host name and HTTPS, so that a scraper can ask each machine."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path != "/metrics" or not settings.METRICS_TOKEN:
            return self.get_response(request)
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        is_valid = compare_digest(token.strip().encode(), settings.METRICS_TOKEN.encode())
        response: HttpResponse
        if scheme.lower() == "bearer" and is_valid:
            response = HttpResponse(report(), content_type=CONTENT_TYPE_LATEST)
        else:
            detail = "Send the value of YUKON_METRICS_TOKEN as `Authorization: Bearer TOKEN`."
            response = refusal(401, "unauthorized", detail)
            response["WWW-Authenticate"] = "Bearer"
        response["Cache-Control"] = "no-store"
        return response
