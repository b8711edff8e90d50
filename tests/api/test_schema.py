"""The OpenAPI schema is valid, and the API never answers outside it."""

import pytest
import schemathesis
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from drf_spectacular.generators import SchemaGenerator
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks

from games import solver
from tests.api.client import YUKON, new_browser, upload_of

DOCUMENT = SchemaGenerator().get_schema(public=True)
OPERATIONS = [(method, path) for path, methods in DOCUMENT["paths"].items() for method in methods]
CONFORMANCE = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
# Answers may gain fields, so the schema allows more; here an undocumented one is a fault.
CLOSED = {"additionalProperties": False}


@pytest.fixture(scope="module")
def schema():
    document = SchemaGenerator().get_schema(public=True)
    requests = {"NewGame", "Moves", "Finish", "Upload", "Uploads", "Visit", "KeyOptions", "Reset"}
    for name, shape in document["components"]["schemas"].items():
        if "properties" in shape and name not in requests | {"Key", "Question"}:
            shape.update(CLOSED)
    loaded = schemathesis.openapi.from_dict(document)
    loaded.app = get_wsgi_application()
    return loaded


def call(case, browser):
    case.headers = {"X-CSRFToken": browser.cookie("csrftoken")}
    case.cookies = {"yukon_session": browser.cookie("yukon_session")}
    return case.call(headers={"Accept-Encoding": "identity"})


def test_the_schema_is_valid_and_is_served_without_a_session(client, tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema")
    assert client.get("/api/v1/schema/").json()["paths"].keys() == DOCUMENT["paths"].keys()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_generated_requests_get_documented_answers(schema, method, path, monkeypatch):
    # The search itself is slow, and has tests of its own.
    monkeypatch.setattr(
        solver, "analyse", lambda *_: solver.Analysis("unknown", [], None, [], None)
    )
    operation = schema[path][method]
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))
    @given(cases)
    def check(case):
        browser = new_browser()
        if "id" in case.path_parameters and case.meta.generation.mode.is_positive:
            browser.start(id=case.path_parameters["id"])
        case.validate_response(call(case, browser), checks=CONFORMANCE)

    check()


@pytest.mark.django_db(transaction=True)
def test_the_answers_that_chance_would_not_reach_are_documented(schema):
    browser, base = new_browser(), YUKON.face_up_at
    game = browser.start(entries=YUKON.line[:base])
    browser.upload(*[upload_of() for _ in range(51)])
    key = {"key": browser.key()}
    uploads = [upload_of(["hint"]), upload_of(["undo"]), upload_of(["hint"], id=game)]
    question = {"variant": "yukon", "deal": YUKON.deal, "line": YUKON.line[:base]}
    steps = [
        (200, "POST", "games/{id}/moves/", {"body": {"base": base, "entries": []}}),
        (409, "POST", "games/{id}/moves/", {"body": {"base": 0, "entries": ["hint"]}}),
        (422, "POST", "games/{id}/moves/", {"body": {"base": base, "entries": ["t1-t1:1"]}}),
        (200, "POST", "games/{id}/finish/", {"body": {"base": base}}),
        (200, "POST", "analysis/", {"body": question}),
        (200, "POST", "sync/games/", {"body": {"games": uploads}}),
        (200, "GET", "sync/games/", {"query": {"ids": game}}),
        (200, "GET", "sync/index/", {}),
        (200, "GET", "games/", {}),
        (200, "GET", "stats/", {}),
        (200, "POST", "player/lookup/", {"body": key}),
        (200, "POST", "player/join/", {"body": key}),
        (204, "DELETE", "player/", {}),
        (410, "POST", "session/", {"body": {}}),
    ]
    for status, method, path, parts in steps:
        where = {"id": game} if "{id}" in path else {}
        case = schema[f"/api/v1/{path}"][method].Case(path_parameters=where, **parts)
        answer = call(case, browser)
        assert answer.status_code == status, path
        case.validate_response(answer, checks=CONFORMANCE)
