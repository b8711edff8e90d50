import html
import re

import pytest


def share_tags(response):
    found = re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', response.text)
    return {name: html.unescape(content) for name, content in found}


def script_of(web):
    return re.search(r'src="(/assets/[^"]+\.js)"', web.get("/").text)[1]


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("/", "Northlight: Yukon solitaire"),
        ("/join", "Northlight: Yukon solitaire"),
        ("/play/russian/1", "Russian solitaire, deal 1"),
        ("/play/double/2147483647", "Double Yukon solitaire, deal 2147483647"),
        ("/daily/2026-01-01/russian", "Russian solitaire, the daily deal for 1 January 2026"),
    ],
)
def test_each_link_serves_the_game_and_has_a_preview_title_and_picture(web, server, path, title):
    page = web.get(path, params={"from": '"><script>'})
    tags = share_tags(page)
    assert script_of(web) in page.text
    assert (tags["title"], tags["url"]) == (title, server.url + path)
    assert web.get(tags["image"]).headers["content-type"] == "image/png"
    assert "set-cookie" not in page.headers


def test_the_help_is_plain_html(web):
    assert "Morehead" in web.get("/help").text


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere",
        "/play/klondike/1",
        "/play/yukon/0",
        "/play/yukon/2147483648",
        "/play/yukon/one",
        pytest.param("/play/yukon/" + "9" * 5000, id="a number too long to convert"),
        "/play/russian/265",
        "/daily/2026-02-30/yukon",
        "/daily/2025-12-31/yukon",
        "/daily/9999-01-01/yukon",
        "/daily/2026-01-01/klondike",
        "/assets/gone.js",
        "/assets/%2e%2e/%2e%2e/settings.py",
        "/%00",
    ],
)
def test_a_bad_link_gets_the_friendly_page(web, path):
    page = web.get(path)
    assert page.status_code == 404
    assert page.text == web.get("/404.html").text
    assert page.headers["cache-control"] == "no-store, no-transform"


def test_a_link_with_a_trailing_slash_leads_to_its_page(web):
    assert web.get("/play/yukon/1/").headers["location"] == "/play/yukon/1"


@pytest.mark.parametrize(
    ("mangled", "link"),
    [
        ("/play/yukon/7%231aB", "/play/yukon/7#1aB"),
        ("/play/yukon/7/%231aB).", "/play/yukon/7#1aB"),
        ("/daily/2026-03-02/russian%231aB%0A2", "/daily/2026-03-02/russian#1aB"),
        ("/daily/2026-03-02/russian.", "/daily/2026-03-02/russian"),
        ("/play/yukon/7%E2%80%A6", None),
        ("/play/yukon/1.5", None),
        ("/play/yukon/seven%231aB", None),
    ],
)
def test_a_link_that_a_chat_app_mangled_leads_to_its_deal_if_that_is_certain(web, mangled, link):
    assert web.get(mangled).headers.get("location") == link


@pytest.mark.parametrize("path", ["/api/v2/games/", "/api/v1/nothing/"])
def test_an_unknown_api_route_is_refused_in_json(web, path):
    answer = web.get(path)
    assert (answer.status_code, answer.json()["code"]) == (404, "not_found")


@pytest.mark.parametrize("path", ["/", "/help", "/index.html", "/sw.js", "/manifest.webmanifest"])
def test_unhashed_files_are_revalidated_on_every_use(web, path):
    first = web.get(path)
    assert first.headers["cache-control"] == "no-cache, no-transform"
    assert web.get(path, headers={"If-None-Match": first.headers["etag"]}).status_code == 304


def test_hashed_files_are_cached_for_a_year(web):
    forever = "public, max-age=31536000, immutable, no-transform"
    assert web.get(script_of(web)).headers["cache-control"] == forever


def test_the_manifest_has_its_own_type(web):
    assert web.get("/manifest.webmanifest").headers["content-type"] == "application/manifest+json"


def test_scripts_are_sent_in_the_best_encoding_that_the_browser_takes(web):
    script, sizes = script_of(web), []
    for accepted in ("gzip, br", "gzip", "identity"):
        sizes += [
            int(web.head(script, headers={"Accept-Encoding": accepted}).headers["content-length"])
        ]
    assert sizes[0] < sizes[1] < sizes[2]


@pytest.mark.parametrize("path", ["/help", "/api/v1/schema/"])
def test_long_answers_are_compressed(web, path):
    assert web.get(path).headers["content-encoding"] == "gzip"


@pytest.mark.parametrize("path", ["/", "/sw.js", "/nowhere", "/api/v1/stats/"])
def test_every_answer_forbids_foreign_and_inline_code(web, path):
    headers = web.get(path).headers
    assert "default-src 'self';" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["x-frame-options"] == "DENY"


def test_an_asset_has_the_same_policy_as_the_page(web):
    policy = web.get("/").headers["content-security-policy"]
    assert web.get(script_of(web)).headers["content-security-policy"] == policy


def test_the_policy_names_the_websocket(web):
    policy = web.get("/", headers={"Host": "attic.local:8000"}).headers["content-security-policy"]
    assert "connect-src 'self' ws://attic.local:8000 wss://attic.local:8000;" in policy


@pytest.mark.parametrize("host", ["localhost:8000", "192.168.1.20:8000", "attic.local:8000"])
def test_with_no_settings_any_name_on_a_home_network_can_play(web, host):
    answer = web.post("/api/v1/session/", headers={"Host": host, "Origin": f"http://{host}"})
    assert answer.status_code == 201
    assert "Secure" not in answer.headers["set-cookie"]
    assert "strict-transport-security" not in answer.headers


def test_the_served_game_has_every_tag_of_the_offline_copy(web):
    offline_head, served = web.get("/index.html").text.partition("</head>")[0], web.get("/").text
    tags = re.findall(r"<(?:meta|link|script) [^>]*>", offline_head)
    assert any("/assets/" in tag for tag in tags)
    assert [tag for tag in tags if tag not in served] == []


def test_a_games_page_has_its_manifest_and_first_deals_and_a_text_page_loads_no_game(web):
    game, text = web.get("/de/russian").text, web.get("/de/help").text
    assert '<link rel="manifest" href="/de/manifest.webmanifest" />' in game
    assert re.search(r'<meta name="deals-russian" content="(\d+ ){19}\d+" />', game)
    assert 'type="module"' not in text
