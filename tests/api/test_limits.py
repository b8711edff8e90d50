"""Every input has a size limit, and malformed requests count against a rate limit."""

import pytest
from drf_spectacular.generators import SchemaGenerator
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from games.api import fields, parsing, sync
from games.api.common import RequestSerializer
from games.limits import malformed
from games.limits.counters import counters
from tests.api.client import YUKON, refusal, stored, upload_of
from tests.api.oversized import REQUESTS

# Valid values of each kind, each with a part that can be stretched.
LONG = 1000
LONG_VALUES = [
    "a" * LONG,
    "0" * LONG + "1",
    "1" + " " * LONG,
    "2026-01-01T00:00:00." + "0" * LONG,
    "2026-01-01T00:00:00." + "0" * LONG + "_c1ca54f2-9936-49c6-8a51-0d3e5b7f2a10",
    10**LONG,
    [1] * LONG,
    dict.fromkeys(map(str, range(LONG))),
]


def subclasses(parent):
    return {each for child in parent.__subclasses__() for each in {child, *subclasses(child)}}


def unlimited(field, path):
    """The paths of the fields, in this one or below it, that have no limit checked up front."""
    if isinstance(field, serializers.Serializer):
        children = field.fields.items()
        return [found for name, child in children for found in unlimited(child, f"{path}.{name}")]
    if isinstance(field, fields.LimitedList):
        return unlimited(field.child, f"{path}[]")
    # DRF's own fields check a length last, if they have one.
    if not type(field).__module__.startswith("games.api"):
        return [path]
    return [path] if any(accepts(field, value) for value in LONG_VALUES) else []


def accepts(field, value):
    if type(field).__name__ == "HistoryCursor" and not isinstance(value, str):
        return False  # A query string holds only text.
    try:
        field.run_validation(value)
    except ValidationError:
        return False
    return True


def test_every_field_of_every_request_has_a_limit():
    requests = subclasses(RequestSerializer)
    assert sync.UploadSerializer in requests
    assert [path for each in requests for path in unlimited(each(), each.__name__)] == []


def test_the_walk_finds_fields_without_a_limit():
    class Careless(serializers.Serializer):
        text = serializers.CharField(max_length=5)
        items = serializers.ListField(child=fields.Move())
        nested = fields.LimitedList(child=fields.LimitedString(max_length=10**6), max_length=1)

    assert unlimited(Careless(), "") == [".text", ".items", ".nested[]"]


def test_every_request_body_in_the_schema_is_among_the_serializers_walked():
    walked = {each.__name__.removesuffix("Serializer") for each in subclasses(RequestSerializer)}
    paths = SchemaGenerator().get_schema(public=True)["paths"]
    bodies = {
        operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
        for methods in paths.values()
        for operation in methods.values()
        if "requestBody" in operation
    }
    assert "Question" in bodies
    assert bodies <= walked


@pytest.mark.parametrize("sent", REQUESTS.values(), ids=REQUESTS)
def test_an_oversized_request_is_refused_with_its_cause(browser, sent):
    before = stored()
    answer = browser.send("POST", sent.path, sent.body)
    assert refusal(answer)[0] == sent.status
    assert sent.cause in answer.json()["detail"]
    assert len(answer.content) < 400
    assert stored() == before


def test_signs_inside_strings_are_not_counted_as_structure(browser):
    note = '\\"[{,' * parsing.MAX_VALUES + "\\"
    assert browser.post("games/", {"note": note, "variant": "yukon"}).status_code == 201


@pytest.mark.parametrize(("depth", "status"), [(16, 201), (17, 400)])
def test_json_may_be_nested_sixteen_deep(browser, depth, status):
    lists = b"[" * (depth - 1) + b"]" * (depth - 1)
    assert (
        browser.send("POST", "games/", b'{"variant":"yukon","a":%s}' % lists).status_code == status
    )


def test_the_largest_upload_is_within_the_limits(browser):
    time = "2026-01-01T00:00:00.000Z"
    more = {"kind": "numbered", "date": None, "continues": None, "base_digest": None}
    times = {"started_at": time, "played_at": time, "elapsed_ms": 1}
    answer = browser.upload(*[upload_of(["hint"] * 20, **more, **times) for _ in range(100)])
    assert [result["game"]["revision"] for result in answer.json()["results"]] == [20] * 100


@pytest.fixture
def throttled(settings, monkeypatch):
    settings.THROTTLE = True
    counters.cache_clear()
    monkeypatch.setattr(malformed, "_blocked_until", {})


def test_a_malformed_question_counts_as_an_analysis(browser, throttled):
    statuses = [browser.post("analysis/", {"columns": 1}).status_code for _ in range(31)]
    assert statuses == [400] * 30 + [429]


@pytest.mark.parametrize(
    ("send", "status"),
    [
        (lambda browser: browser.send("POST", "session/", b"{"), 400),
        (lambda browser: browser.get("games/?before=never"), 400),
        (lambda browser: browser.send("POST", "games/", b"{}", "text/plain"), 415),
        (lambda browser: browser.post("stats/resets/", {"resets": [0] * 101}), 413),
        (lambda browser: browser.upload(upload_of([1])), 200),
    ],
)
def test_malformed_requests_are_rate_limited(browser, throttled, monkeypatch, send, status):
    monkeypatch.setattr(malformed, "PER_ADDRESS", 3)
    assert [send(browser).status_code for _ in range(4)] == [status] * 3 + [429]


def test_past_that_limit_large_bodies_wait_and_moves_go_on(browser, throttled, monkeypatch):
    game = browser.start()
    large = {"variant": "yukon", "padding": " " * malformed.SMALL_BODY_BYTES}
    for _ in range(malformed.PER_ADDRESS + 1):
        browser.send("POST", "session/", b"{")
    refused = browser.post("games/", large)
    assert refusal(refused) == (429, "rate_limited")
    assert browser.move(game, 0, YUKON.line[:1]).status_code == 200

    elsewhere = browser.tab()
    elsewhere.client.defaults["REMOTE_ADDR"] = "192.0.2.1"
    assert elsewhere.post("games/", large).status_code == 201

    later = malformed.monotonic() + int(refused["Retry-After"])
    monkeypatch.setattr(malformed, "monotonic", lambda: later)
    assert browser.post("games/", large).status_code == 201
