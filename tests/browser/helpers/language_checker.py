"""Drives the page by its translated names, and checks screens for foreign or clipped text."""

import os
import re

from playwright.sync_api import expect

from tests.browser.helpers.panels import dialogs, wait_until_still
from tests.support.languages import catalogue

ALL_TEXT = """() => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const names = ["aria-label", "aria-description", "aria-valuetext", "alt", "placeholder"];
    const own = root.cloneNode(true);
    const untranslated = "[hidden], [translate=no], [hreflang], textarea, script, noscript";
    for (const part of own.querySelectorAll(untranslated)) part.remove();
    return [own, ...own.querySelectorAll("*")].flatMap((element) => [
        ...names.map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => node.nodeValue),
    ]).filter(Boolean);
}"""

# The browser's own words for dates and lists.
INTL = """() => [
    ...Array.from({ length: 24 }, (_, at) => new Date(2026, 0, 1 + 16 * at)).flatMap((day) =>
        ["long", "short"].flatMap((length) => [
            { month: length }, { weekday: length }, { month: length, day: "numeric" },
            { month: length, day: "numeric", year: "numeric", weekday: length },
        ]).map((style) => day.toLocaleDateString(navigator.language, style))),
    new Intl.ListFormat(navigator.language, { type: "disjunction" }).format(["1", "2"]),
].join(" ")"""

# Text that runs off the screen, or out of a box that holds it.
CLIPPED = """() => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const clipped = [];
    while (walker.nextNode()) {
        const text = walker.currentNode;
        if (!text.nodeValue.trim() || text.parentElement.closest(".visually-hidden, svg")) continue;
        const range = new Range();
        range.selectNode(text);
        const { left, right, width } = range.getBoundingClientRect();
        for (let box = text.parentElement; box && width > 0; box = box.parentElement) {
            if (/inline$|contents/.test(getComputedStyle(box).display)) continue;
            const edges = box.getBoundingClientRect();
            if (edges.width <= 1) break;
            // The list of moves scrolls sideways, so its text need only fit each move's button.
            const isInMoveList = box.closest(".move-list") !== null;
            if (isInMoveList && left >= edges.left - 1 && right <= edges.right + 1) break;
            if (left < Math.max(0, edges.left) - 1 || right > Math.min(320, edges.right) + 1) {
                clipped.push(text.nodeValue);
                break;
            }
        }
    }
    return clipped;
}"""


def words_in(text):
    return set(re.findall(r"[a-z]{3,}", text.lower()))


class LanguageChecker:
    def __init__(self, player, language):
        self.player, self.language = player, language
        self.catalogue = catalogue(language)
        self.faults = []
        translations = " ".join(each for some in self.catalogue.values() for each in some)
        self.prose = re.sub(
            r"\{\w+(, \w+,|\})|\b(one|few|many|other) \{|</?\w+>", " ", translations
        )

    def name(self, english):
        """Matches the translation of a message, whatever fills its placeholders."""
        texts = "|".join(re.escape(each) for each in self.catalogue[english]).replace("/", r"\/")
        # A name, as a browser computes it, may have any kind of space.
        texts = re.sub(r"\\ |\s", r"\\s", re.sub(r"\\\{\w+\\\}", ".+", texts))
        return re.compile(f"^({texts})")

    def press(self, english, role="button"):
        page = self.player.page
        scope = dialogs(self.player).last if dialogs(self.player).count() else page
        scope.get_by_role(role, name=self.name(english)).first.click()

    def expect_panel(self, title):
        """Waits for that panel, and checks it."""
        panel = self.player.dialog(self.name(title))
        expect(panel.get_by_role("progressbar")).to_have_count(0, timeout=90_000)
        self.check_screen(title)
        return panel

    def close_panels(self):
        while count := dialogs(self.player).count():
            self.player.page.keyboard.press("Escape")
            expect(dialogs(self.player)).to_have_count(count - 1)

    def check_screen(self, screen):
        """Notes each fault. With SCREENSHOTS naming a folder, it leaves a picture there too."""
        player, page = self.player, self.player.page
        wait_until_still(player)
        known = words_in(f"{self.prose} {page.evaluate(INTL)} Northlight")
        texts = page.evaluate(ALL_TEXT)
        foreign = [text for text in texts if words_in(text) - known or "{" in text]
        self.faults += [(screen, "foreign", text) for text in foreign]
        self.faults += [(screen, "clipped", text) for text in page.evaluate(CLIPPED)]
        # A card shows only a strip of itself, and has the keyboard as its alternative.
        violations = player.axe_violations(["light"], **{"target-size": {"enabled": False}})
        self.faults += [(screen, *violation[1:]) for violation in violations]
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{self.language} {screen}.png")
