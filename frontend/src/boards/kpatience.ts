/**
 * Parses a KPatience save: XML that holds the deal and then each change to it.
 *
 *     <kpat-game game-type="yukon">
 *       <state current="true">
 *         <move pile="store0" position="0"><card suit="clubs" rank="ace" turn="face-up"/></move>
 */
import { type Card, makeCard, suitOf, type Variant } from "../engine";
import type { BoardDraft } from "./draft";
import { BoardError } from "./errors";
import { isLongerThan, MAX_TAG_LENGTH } from "./limits";
import { requireVariant } from "./links";

const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
const COLUMNS = Array.from({ length: 7 }, (_, number) => `store${number}`);
const FOUNDATIONS = Array.from({ length: 4 }, (_, number) => `target${number}`);
const TAG_AT_DEPTH = ["kpat-game", "state", "move", "card"];
const IS_DOWN_BY_TURN = new Map([
  ["face-down", true],
  ["face-up", false],
]);

const DOCTYPE_OR_ENTITY = /<!DOCTYPE|&#?\w+;/;
const DECLARATION = /^<\?xml[^>]*>/;

type Piles = Map<string, Card[]>;

const badSave = () => new BoardError("bad_save");
const attribute = (element: Element, name: string) => element.getAttribute(name) ?? "";

export function parseSave(variant: Variant, text: string, firstLine: number): BoardDraft {
  const game = parseXml(text, firstLine);
  const gameType = attribute(game, "game-type");
  if (!/^[a-z-]+$/.test(gameType)) throw badSave();
  if (gameType !== "yukon") {
    throw new BoardError("unsupported_game", gameType.charAt(0).toUpperCase() + gameType.slice(1));
  }
  requireVariant("yukon", variant);
  const piles: Piles = new Map([...COLUMNS, ...FOUNDATIONS].map((name) => [name, []]));
  const isDown = new Map<Card, boolean>();
  for (const state of game.children) {
    applyState(state, piles, isDown);
    // The later states have been undone, and are saved only for Redo.
    if (attribute(state, "current") === "true") break;
  }
  const slotOf = (card: Card) => ({ card, isDown: isDown.get(card) === true });
  const columns = COLUMNS.map((name) => (piles.get(name) ?? []).map(slotOf));
  return { columns, foundations: foundationHeights(piles), isKPatienceSave: true };
}

function parseXml(text: string, firstLine: number): Element {
  // A DOCTYPE or an entity is refused before parsing, so that nothing is expanded or fetched.
  const entityAt = text.search(DOCTYPE_OR_ENTITY);
  if (entityAt >= 0) {
    const line = firstLine + text.slice(0, entityAt).split("\n").length - 1;
    throw new BoardError("entities", "", { line });
  }
  const isCutShort = !text.includes("</kpat-game");
  if (isCutShort || text.split("<").some((tag) => isLongerThan(tag, MAX_TAG_LENGTH))) {
    throw badSave();
  }
  // The declaration names an encoding, which no longer applies to decoded text.
  const xml = text.replace(DECLARATION, "");
  const root = new DOMParser().parseFromString(xml, "application/xml").documentElement;
  // DOMParser reports bad XML by adding a <parsererror> element, which is not an expected tag.
  if (!hasExpectedTags(root, 0)) throw badSave();
  // A save has no text between its tags. Any text is what remains of a damaged tag.
  if (/[^ \t\n]/.test(root.textContent ?? "")) throw badSave();
  return root;
}

const hasExpectedTags = (element: Element, depth: number): boolean =>
  element.tagName === TAG_AT_DEPTH[depth] &&
  element.namespaceURI === null &&
  [...element.children].every((child) => hasExpectedTags(child, depth + 1));

/** The moves of a state happen at once: all their cards are removed, and then inserted. */
function applyState(state: Element, piles: Piles, isDown: Map<Card, boolean>): void {
  const destinations = new Map<Card, { pile: string; position: number }>();
  for (const move of state.children) {
    const [pile, digits] = [attribute(move, "pile"), attribute(move, "position")];
    if (!piles.has(pile) || !/^\d{1,2}$/.test(digits)) throw badSave();
    let position = Number(digits);
    for (const element of move.children) {
      const [card, turn] = [cardOf(element), attribute(element, "turn")];
      // A card with no `turn` attribute lies as it did before.
      const liesDown = turn ? IS_DOWN_BY_TURN.get(turn) : isDown.get(card);
      if (liesDown === undefined || destinations.has(card)) throw badSave();
      isDown.set(card, liesDown);
      destinations.set(card, { pile, position: position++ });
    }
  }
  if (destinations.size === 0) return;
  const stays = (card: Card) => !destinations.has(card);
  for (const [name, cards] of piles) piles.set(name, cards.filter(stays));
  const lowestFirst = [...destinations].sort(([, a], [, b]) => a.position - b.position);
  for (const [card, { pile, position }] of lowestFirst) {
    const cards = piles.get(pile) ?? [];
    if (position > cards.length) throw badSave();
    cards.splice(position, 0, card);
  }
}

function cardOf(element: Element): Card {
  const rank = RANK_NAMES.indexOf(attribute(element, "rank")) + 1;
  const suit = SUIT_NAMES.indexOf(attribute(element, "suit"));
  if (rank < 1 || suit < 0) throw badSave();
  return makeCard(rank, suit);
}

/** In KPatience any suit may take any foundation, so a foundation's Ace tells its suit. */
function foundationHeights(piles: Piles): number[] {
  const heights = SUIT_NAMES.map(() => 0);
  for (const name of FOUNDATIONS) {
    const cards = piles.get(name) ?? [];
    if (cards[0] === undefined) continue;
    const suit = suitOf(cards[0]);
    if (cards.some((card, index) => card !== makeCard(index + 1, suit))) throw badSave();
    heights[suit] = cards.length;
  }
  return heights;
}
