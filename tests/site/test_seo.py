"""What search engines see of the pages, and where the host's site name and contact appear."""

import html
import json
import re
from xml.etree import ElementTree

import httpx
import pytest

from games.engine import VARIANTS
from tests.support.languages import LANGUAGES, path_in
from tests.support.server import Server
from yukon_site import environment

PAGES = [
    "/",
    *(f"/{name}" for name in [*VARIANTS, "daily", "puzzles", "solver", "help", "privacy"]),
]
NAME = '</script><b>"Ünï" & {{contact}} $&'


def attributes(text, pattern):
    return {key: html.unescape(value) for key, value in re.findall(pattern, text)}


def metas(text):
    return attributes(text, r'<meta (?:name|property)="([^"]+)" content="([^"]*)"')


def structured(text):
    return json.loads(re.search(r'<script type="application/ld\+json">(.*?)</script>', text)[1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_page_has_its_own_text_and_names_its_other_languages(web, server, language):
    titles = set()
    for page in PAGES:
        url = server.url + path_in(language, page)
        text = web.get(url).text
        others = {each: server.url + path_in(each, page) for each in LANGUAGES}
        found = attributes(text, r'<link rel="alternate" hreflang="([^"]+)" href="([^"]+)"')
        assert found == others | {"x-default": server.url + page}
        assert f'<html lang="{language}"' in text
        assert f'<link rel="canonical" href="{url}" />' in text
        assert (structured(text)["url"], structured(text)["inLanguage"]) == (url, language)
        assert metas(text)["robots"] == "index"
        assert len(metas(text)["description"]) > 20
        assert len(re.sub("<[^>]*>", "", re.search("</header>.*<footer>", text)[0])) > 250
        assert "{{" not in text
        titles.add(re.search("<title>(.*?)</title>", text)[1])
    assert len(titles) == len(PAGES)


@pytest.mark.parametrize(
    ("page", "phrases"),
    [
        ("/yukon", ["52 cards", "7 columns", "21 of them", "other colour", "only a King"]),
        ("/alaska", ["higher or lower"]),
        ("/moosehide", ["any other suit"]),
        ("/relaxed", ["takes any card"]),
        ("/double-russian", ["104 cards", "10 columns", "44 of them", "same suit", "stays there"]),
    ],
)
def test_a_games_page_tells_its_own_rules(web, page, phrases):
    text = web.get(page).text
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("guess", "page"),
    [("/relaxed-yukon", "/relaxed"), ("/double-yukon", "/double"), ("/double-yukon/", "/double")],
)
def test_a_games_full_name_leads_to_its_page(web, language, guess, page):
    answer = web.get(path_in(language, guess))
    assert (answer.status_code, answer.headers["location"]) == (301, path_in(language, page))


def test_the_dailys_page_lists_the_deals_that_the_api_gives(web):
    listed = json.loads(metas(web.get("/daily").text)["daily-deals"])
    assert len(listed) == 9
    for date, deals in listed.items():
        given = web.get(f"/api/v1/daily/{date}/").json()["deals"]
        assert deals == {
            key: {"deal": each["deal"], "difficulty": each["difficulty"]}
            for key, each in given.items()
        }


def test_robots_leads_to_a_sitemap_of_every_page_and_no_deal(web, server):
    address = re.search("^Sitemap: (.*)$", web.get("/robots.txt").text, re.MULTILINE)[1]
    listed = [
        each.text for each in ElementTree.fromstring(web.get(address).text).findall("*/{*}loc")
    ]
    pages = [server.url + path_in(language, page) for language in LANGUAGES for page in PAGES]
    assert sorted(listed) == sorted(pages)


@pytest.mark.parametrize("path", ["/play/alaska/1", "/daily/2026-01-01/yukon", "/join", "/nowhere"])
def test_deals_and_keys_stay_out_of_the_index(web, path):
    text = web.get(path).text
    assert metas(text)["robots"] == "noindex"
    assert "canonical" not in text


def test_the_hosts_name_and_contact_are_everywhere_and_stay_text(tmp_path):
    env = {"YUKON_SITE_NAME": NAME, "YUKON_CONTACT": "javascript:<i>"}
    with Server(tmp_path, env) as server, httpx.Client(base_url=server.url, trust_env=False) as web:
        for language in LANGUAGES:
            for page in [*PAGES, "/join", "/404.html"]:
                text = web.get(path_in(language, page)).text
                assert metas(text)["application-name"] == metas(text)["og:site_name"] == NAME
                assert html.escape(NAME) in text.partition("<body")[2]
                assert "Northlight" not in text
                assert "<b>" not in text
            manifest = web.get(path_in(language, "/manifest.webmanifest")).json()
            assert (manifest["short_name"], manifest["lang"]) == (NAME, language)
            assert NAME in manifest["name"]
        assert structured(web.get("/").text)["name"] == f"{NAME}: Yukon solitaire"
        privacy = web.get("/privacy").text
        assert "this site: javascript:&lt;i&gt;</p>" in privacy
        assert "To correct a translation" in privacy


def test_with_no_contact_the_privacy_page_asks_for_no_messages(web):
    text = web.get("/privacy").text
    assert "not been checked by native speakers" in text
    assert "Contact" not in text
    assert "To correct" not in text


@pytest.mark.parametrize("name", ["two\nlines", "x" * 61, "caf\udce9"])
def test_a_name_that_is_no_line_of_text_is_refused(monkeypatch, name):
    monkeypatch.setenv("YUKON_SITE_NAME", name)
    with pytest.raises(environment.BadSetting, match="YUKON_SITE_NAME must be one line"):
        environment.display_text("YUKON_SITE_NAME", max_length=60)
