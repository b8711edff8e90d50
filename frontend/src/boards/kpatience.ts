/**
 * A KPatience save: the deal, and then each change to it. Only tags and their attributes are read,
 * so no entity is ever expanded and nothing is fetched.
 */
import { type Card, makeCard, suitOf, type Variant } from "../engine";
import type { BoardDraft } from "./draft";
import { BoardError } from "./errors";
import { requireVariant } from "./links";

const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const COLUMNS = Array.from({ length: 7 }, (_, number) => `store${number}`);
const FOUNDATIONS = Array.from({ length: 4 }, (_, number) => `target${number}`);
const NESTING = ["kpat-game", "state", "move", "card"];
const SIDES = new Map([
  ["face-down", true],
  ["face-up", false],
]);

const ATTRIBUTE = /\s+([\w:-]+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')/g;
const MARKUP = `\\s+|<\\?[^>]*>|<!--[^]*?-->|<(/?)([\\w-]+)((?:${ATTRIBUTE.source})*)\\s*/?>`;

interface Tag {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly line: number;
}

type Piles = Map<string, Card[]>;

const damaged = (line?: number) => new BoardError("bad_save", "", { line });

export function parseSave(variant: Variant, text: string, firstLine: number): BoardDraft {
  const piles: Piles = new Map([...COLUMNS, ...FOUNDATIONS].map((name) => [name, []]));
  const isDown = new Map<Card, boolean>();
  for (const changes of statesPlayed(variant, tagsOf(text, firstLine))) {
    apply(changes, piles, isDown);
  }
  const cardsOf = (name: string) => piles.get(name) ?? [];
  const foundations = SUITS.map(() => 0);
  for (const pile of FOUNDATIONS.map(cardsOf).filter(({ length }) => length > 0)) {
    const suit = suitOf(pile[0] as Card);
    if (pile.some((card, at) => card !== makeCard(at + 1, suit))) throw damaged();
    foundations[suit] = pile.length;
  }
  const slotOf = (card: Card) => ({ card, isDown: isDown.get(card) === true });
  return { columns: COLUMNS.map((name) => cardsOf(name).map(slotOf)), foundations };
}

/** The opening tags, each checked to be where a save has it. */
function tagsOf(text: string, firstLine: number): Tag[] {
  const markup = new RegExp(MARKUP, "y");
  const tags: Tag[] = [];
  let [line, depth] = [firstLine, 0];
  while (markup.lastIndex < text.length) {
    const isDoctype = text.startsWith("<!DOCTYPE", markup.lastIndex);
    const [whole, closes, name, written = ""] = markup.exec(text) ?? [];
    if (isDoctype || written.includes("&")) throw new BoardError("entities", "", { line });
    if (!whole) throw damaged(line);
    if (closes) depth--;
    if (name && name !== NESTING[depth]) throw damaged(line);
    if (name && !closes) {
      const pairs = [...written.matchAll(ATTRIBUTE)];
      const attributes = new Map(pairs.map(([, key = "", one, other = ""]) => [key, one ?? other]));
      tags.push({ name, attributes, line });
      if (!whole.endsWith("/>")) depth++;
    }
    line += whole.split("\n").length - 1;
  }
  if (depth > 0) throw damaged(line);
  return tags;
}

/** The moves and cards of each state up to the current one. Those after it are for redo. */
function statesPlayed(variant: Variant, tags: readonly Tag[]): Tag[][] {
  const games = tags.filter(({ name }) => name === "kpat-game");
  if (games.length !== 1 || games[0]?.attributes.get("game-type") !== "yukon") throw damaged();
  requireVariant("yukon", variant);
  const states: Tag[][] = [];
  let isCurrent = false;
  for (const tag of tags.slice(1)) {
    if (tag.name !== "state") states.at(-1)?.push(tag);
    else if (isCurrent) break;
    else {
      states.push([]);
      isCurrent = tag.attributes.get("current") === "true";
    }
  }
  return states;
}

/** The moves of a state happen at once: each card is lifted, and then each is put in place. */
function apply(changes: readonly Tag[], piles: Piles, isDown: Map<Card, boolean>): void {
  const arrivals = new Map<Card, { pile: string; position: number; line: number }>();
  let [pile, position] = ["", 0];
  for (const { name, attributes, line } of changes) {
    const read = (key: string) => attributes.get(key) ?? "";
    if (name === "move") {
      [pile, position] = [read("pile"), Number(read("position"))];
      if (!piles.has(pile) || !/^\d{1,2}$/.test(read("position"))) throw damaged(line);
      continue;
    }
    const [rank, suit] = [RANKS.indexOf(read("rank")) + 1, SUITS.indexOf(read("suit"))];
    const card = makeCard(rank, suit);
    const side = read("turn") ? SIDES.get(read("turn")) : isDown.get(card);
    if (rank < 1 || suit < 0 || side === undefined || arrivals.has(card)) throw damaged(line);
    isDown.set(card, side);
    arrivals.set(card, { pile, position: position++, line });
  }
  const stays = (card: Card) => !arrivals.has(card);
  for (const [name, cards] of piles) piles.set(name, cards.filter(stays));
  for (const [card, to] of [...arrivals].sort(([, a], [, b]) => a.position - b.position)) {
    const cards = piles.get(to.pile) ?? [];
    if (to.position > cards.length) throw damaged(to.line);
    cards.splice(to.position, 0, card);
  }
}
