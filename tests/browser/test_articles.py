"""Each game's article: on its own page, in the How to play panel, and offline."""

import html
import re

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS
from tests.browser.helpers.panels import UNDER_WAY, dialogs, notice, wait_until_still
from tests.browser.helpers.player import PHONE, eventually
from tests.support.languages import LANGUAGES, catalogue, path_in

SHARED_RULES = [
    "Each starts with an Ace, and goes up in order to the King.",
    "Cards go to the foundations one at a time, from the end of a column. "
    "This is called sending a card home.",
    "That card must be the last one in another column.",
    "You can pick up a card from the middle of a column. The cards on top of it come along,"
    " in order or not. Only the card that you pick up has to fit.",
    "A face-down card turns over as soon as you uncover it.",
    "There is no stock and no redeal. When no move is left the game is lost,"
    " though Undo still works.",
]
COLOUR = "A card goes on a card that is one rank higher and of the other colour."
SUIT = "A card goes on a card that is one rank higher and of the same suit."
BOTH_WAYS = "A card goes on a card of the same suit that is one rank higher or lower."
OTHER_SUIT = "A card goes on a card that is one rank higher and of any other suit."
KING = "An empty column takes only a King, with whatever lies on it."
ANY_CARD = "An empty column takes any card, with whatever lies on it."
ONE_DECK = [
    "There are four foundations, one for each suit.",
    "You may take the top card of a foundation back onto a column where it fits.",
]
TWO_DECKS = [
    "There are eight foundations, two for each suit.",
    "A card on a foundation stays there.",
]
OWN_RULES = {
    "yukon": [COLOUR, KING, *ONE_DECK],
    "russian": [SUIT, KING, *ONE_DECK],
    "double": [COLOUR, KING, *TWO_DECKS],
    "alaska": [BOTH_WAYS, KING, *ONE_DECK],
    "moosehide": [OTHER_SUIT, KING, *ONE_DECK],
    "relaxed": [COLOUR, ANY_CARD, *ONE_DECK],
    "double-russian": [SUIT, KING, *TWO_DECKS],
}

# `innerText` leaves out whatever is hidden.
READ_RULES = """(article) => [...article.querySelectorAll(".rule")].map((rule) => ({
    text: rule.offsetHeight ? rule.innerText : "",
    pictures: [...rule.querySelectorAll("svg")].filter((svg) => svg.clientHeight > 40).length,
}))"""


def game_name(player):
    return player.page.locator(".top-bar h1 button")


def lowest_card_edge(player):
    return max(card["bottom"] for card in player.cards())


def block_api(player):
    player.page.route("**/api/**", lambda route: route.abort())


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_games_page_has_its_whole_rules_with_the_api_blocked(new_player, language):
    player, translations = new_player(**PHONE), catalogue(language)
    block_api(player)
    for variant in VARIANTS:
        path = path_in(language, f"/{variant}")
        player.page.goto(path)
        article = player.page.get_by_role("article")
        expect(article.get_by_role("heading", level=1)).to_be_visible()
        expect(player.page.locator("main [data-card]").first).to_be_in_viewport()
        assert player.page.url.endswith(path)
        expect(article.locator(".opening figcaption")).to_contain_text(
            str(52 * VARIANTS[variant].decks)
        )
        rules = article.evaluate(READ_RULES)
        text = " ".join(rule["text"] for rule in rules)
        expected = [translations[rule][0] for rule in [*SHARED_RULES, *OWN_RULES[variant]]]
        assert [rule for rule in expected if rule not in text] == [], variant
        assert all(rule["pictures"] for rule in rules), variant


@pytest.mark.parametrize("path", ["/", "/daily", "/solver", "/puzzles"])
def test_the_other_indexed_pages_keep_their_text_with_the_api_blocked(player, path):
    block_api(player)
    served = player.page.goto(path).text()
    heading = html.unescape(re.search("<h1>(.*?)</h1>", served)[1])
    expect(player.page.locator("#article h1")).to_be_visible()
    expect(player.page.locator("#article h1")).to_have_text(heading)
    assert player.page.url.endswith(path)


def test_the_article_scrolls_up_over_the_game_and_leads_back_to_it(player):
    page = player.page
    page.goto("/alaska")
    heading = page.get_by_role("heading", name="Alaska solitaire")
    expect(heading).to_be_visible()
    expect(heading).not_to_be_in_viewport()
    wait_until_still(player)
    cards = player.cards()
    page.mouse.move(640, 400)
    page.mouse.wheel(0, 800)
    expect(heading).to_be_in_viewport()
    assert player.cards() == cards
    assert player.axe_violations(**{"target-size": {"enabled": False}}) == []
    player.button("Back to the game").click()
    expect(heading).not_to_be_in_viewport()
    expect(page.locator("main :focus")).to_have_count(1)

    # Behind a panel there is nothing for the arrow keys or the wheel to scroll.
    scroll_range = "document.documentElement.scrollHeight - innerHeight"
    player.button("New").click()
    player.dialog("New game")
    assert page.evaluate(scroll_range) == 0
    page.keyboard.press("Escape")
    eventually(lambda: page.evaluate(scroll_range) > 0, True)


def test_rules_the_name_and_how_to_play_open_the_article_and_return_to_the_game(new_player):
    player = new_player(**PHONE).open("alaska", 5)
    ways = [
        (lambda: player.button("Rules").click(), lambda: player.button("Close").click()),
        (lambda: game_name(player).click(), lambda: player.page.evaluate("history.back()")),
        (
            lambda: player.from_menu("How to play"),
            lambda: player.button("Back to the game").click(),
        ),
    ]
    for open_article, close_article in ways:
        open_article()
        expect(player.dialog("Alaska solitaire")).to_contain_text(BOTH_WAYS)
        close_article()
        expect(dialogs(player)).to_have_count(0)
        player.page.wait_for_function("() => history.state.depth === 0")
        player.expect_table()
    game_name(player).click()
    player.dialog("Alaska solitaire").get_by_role("button", name="One-minute lesson").click()
    expect(player.dialog("Alaska in a minute")).to_contain_text(BOTH_WAYS)


def test_back_to_the_game_on_the_help_page_returns_to_this_tabs_game(player):
    player.open("alaska", 5)
    game_name(player).click()
    player.dialog("Alaska solitaire").get_by_role("link", name="the controls").click()
    expect(player.page).to_have_url(re.compile("/help#controls$"))
    player.new_tab().resume(*UNDER_WAY)
    player.page.get_by_role("link", name="Back to the game").click()
    player.expect_game("alaska", 5)
    player.page.goto("/help")
    player.page.get_by_role("link", name="One-minute lesson").click()
    player.dialog("Alaska in a minute")


def test_any_games_article_opens_offline(new_player):
    player = new_player(service_workers="allow").open("yukon", 1)
    player.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    player.page.context.set_offline(True)
    player.page.goto("/relaxed-yukon")
    player.button("Rules").click()
    expect(player.dialog("Relaxed Yukon solitaire")).to_contain_text(ANY_CARD)


def test_an_article_that_failed_to_download_opens_when_it_arrives(player):
    player.page.route("**/assets/articles.*", lambda route: route.abort())
    player.open("russian", 1).button("Rules").click()
    expect(player.dialog("How to play").get_by_role("alert")).to_be_visible()
    player.page.unroute("**/assets/articles.*")
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(player.dialog("Russian solitaire")).to_contain_text(SUIT)


def test_the_longest_tip_leaves_the_whole_deal_in_view_on_a_small_phone(new_player):
    player = new_player(**PHONE | {"viewport": {"width": 320, "height": 568}}, locale="ru")
    tip = player.open("relaxed", 1).page.locator(".first-game-tip .notice")
    expect(tip.locator(".diagram")).to_be_visible()
    eventually(lambda: lowest_card_edge(player) <= tip.bounding_box()["y"], True)


def test_each_variants_first_game_shows_its_own_rule_and_only_the_first_visit_the_welcome(player):
    welcome = "A coach, no ads, and proven winnable deals"
    tip = notice(player.open("russian", 1), "Build by suit")
    expect(tip).to_contain_text(SUIT)
    expect(tip).to_contain_text(welcome)
    expect(tip.get_by_role("img", name="Build by suit")).to_be_visible()
    tip.get_by_role("button", name="Dismiss").click()
    expect(tip).to_be_hidden()
    tip = notice(player.open("relaxed", 1), "Any card fills an empty column")
    expect(tip).not_to_contain_text(welcome)
    notice(player.open("double", 1), "No way back from the foundations")
    expect(notice(player.open("double-russian", 1), "Build by suit")).to_contain_text(TWO_DECKS[1])
    notice(player.open("yukon", 1), "Any face-up card can move")
    player.open("russian", 1)
    expect(player.page.get_by_role("region", name="Build by suit")).to_have_count(0)
