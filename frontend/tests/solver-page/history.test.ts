import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { boardOf, formatPosition, parsePosition, unnamedCards } from "../../src/boards";
import { dealPosition, legalMoves, parseMove, VARIANTS } from "../../src/engine";
import { goToMove, step, tryMove } from "../../src/features/analysis-board/state";
import { duplicateCardMessage, swapOffers } from "../../src/features/solver-page/duplicates";
import {
  blankBoard,
  cursorAtTop,
  withCard,
  withoutCard,
  withVariant,
} from "../../src/features/solver-page/editing";
import { editingState } from "../../src/features/solver-page/page-state";
import { PositionHistory } from "../../src/features/solver-page/position-history";
import {
  isAskingForCard,
  shownSolutionOf,
  withAnalysisChange,
  withStartBoard,
  withTakeBacks,
} from "../../src/features/solver-page/solution";
import { decodeHistory } from "../../src/features/solver-page/stored-history";
import { MAX_CARD_CHANGES, MAX_OTHER_STEPS } from "../../src/features/solver-page/undo-history";

// The feature's index also exports components, which need a browser.
vi.mock(
  "../../src/features/analysis-board",
  () => import("../../src/features/analysis-board/state"),
);

const { yukon } = VARIANTS;
const SEEDED = { seed: 1896, numRuns: 30, endOnFailure: true };
/** The Ace of hearts can be taken back, onto the 2 of spades. */
const WITH_TAKE_BACK = "1/yukon/2H3H4H5H6H7H8H9HTHJHQHKH/3S4S5S6S7S8S9STSJSQSKS2S//////KKAA";

function memoryStorage(text = null) {
  return {
    read: () => text,
    write(written) {
      text = written;
    },
  };
}
const open = (storage = memoryStorage()) => new PositionHistory(storage, yukon);

/** A deal as a player at a real table sees it. */
function faceUpOnly(deal, variant = yukon) {
  const board = boardOf(dealPosition(variant, deal));
  const hide = (slot) => (slot.isDown ? { ...slot, card: null } : slot);
  return { ...board, columns: board.columns.map((slots) => slots.map(hide)) };
}

const shown = (page) => shownSolutionOf(page.state.value);
const edit = (page, board) => page.push(editingState(board, page.state.value.rule));
const analyse = (page, change, suggested = []) =>
  page.push(withAnalysisChange(page.state.value, suggested, change));
const makeMove = (page, move) => analyse(page, (analysis) => tryMove(analysis, move));
const typeCard = (page, card, pile = 0) =>
  edit(page, withCard(page.board.value, cursorAtTop(page.board.value, pile), card));

function nameTurnedCard(page, choice) {
  const { question, board } = shown(page);
  const free = unnamedCards(board);
  const named = withCard(page.board.value, question.at, free[choice % free.length]);
  page.push(withStartBoard(page.state.value, named));
}

/** Every state that Undo and Redo can reach, oldest first. It leaves the page at the newest. */
function reachable(page) {
  while (page.canUndo.value) page.undo();
  const states = [page.state.value];
  while (page.canRedo.value) {
    page.redo();
    states.push(page.state.value);
  }
  return states;
}

/** Does one of the things that the page offers in its present state. */
function act(page, kind, choice) {
  const state = page.state.value;
  const board = page.board.value;
  const pile = choice % board.columns.length;
  const variant = [yukon, VARIANTS.russian, VARIANTS.double][choice % 3];
  if (kind === "undo" || kind === "redo") page[kind]();
  else if (kind === "load") page.load(faceUpOnly(1 + choice, variant));
  else if (kind === "link") page.openLink(choice % 2 ? WITH_TAKE_BACK : "damaged", false);
  else if (!state.solution) {
    if (kind === "switch view") page.solve();
    else if (kind === "restart") edit(page, blankBoard(board.variant));
    else if (kind === "rule") edit(page, withVariant(board, variant));
    else if (kind === "step") edit(page, withoutCard(board, { pile, index: 0 }));
    else {
      const [at, card] = [cursorAtTop(board, pile), choice % 52];
      const typed = withCard(board, at, card);
      const [offer] = swapOffers(board, at, card);
      if (!duplicateCardMessage(board, typed)) edit(page, typed);
      else if (offer) edit(page, offer.apply(board));
    }
  } else if (isAskingForCard(state)) nameTurnedCard(page, choice);
  else if (kind === "switch view") page.edit();
  else if (kind === "rule" && board.variant.allowsTakeBack)
    page.push(withTakeBacks(state, choice % 2 === 0));
  else if (kind === "restart") analyse(page, (analysis) => goToMove(analysis, 0));
  else {
    const moves = legalMoves(shown(page).position);
    const move = moves[choice % moves.length];
    if (kind === "step") analyse(page, (at) => step(at, choice % 3 ? 1 : -1), moves.slice(0, 1));
    else if (move) makeMove(page, move);
  }
}

const action = fc.record({
  kind: fc.constantFrom(
    ...["card", "card", "card", "card", "step", "step", "undo", "undo", "undo", "redo"],
    ...["load", "link", "switch view", "restart", "rule", "reload", "other tab"],
  ),
  choice: fc.nat(999),
});
const actions = fc.array(action, { minLength: 40, maxLength: 80 });

test("no sequence of actions, reloads and other tabs loses what was typed", () => {
  const keepsEverything = fc.property(actions, (sequence) => {
    const storage = memoryStorage();
    const tabs = [open(storage), open(storage)];
    const typed = new Set();
    /** The one exception: a single edit that is undone, and then replaced by another edit. */
    const slips = new Set();
    for (const { kind, choice } of sequence) {
      if (kind === "other tab") tabs.reverse();
      else if (kind === "reload") tabs[0] = open(storage);
      else {
        const [page] = tabs;
        const stored = JSON.parse(storage.read());
        const undone = stored?.states.slice(stored.current + 1) ?? [];
        const before = page.state.value;
        act(page, kind, choice);
        const isEdit = !["undo", "redo", "load"].includes(kind) && !before.solution;
        if (isEdit && undone.length === 1 && !undone[0].solution)
          slips.add(stored.texts[undone[0].cards]);
        typed.add(page.state.value.cards);
      }
    }
    const kept = new Set(reachable(open(storage)).map(({ cards }) => cards));
    expect([...typed].filter((cards) => !kept.has(cards) && !slips.has(cards))).toEqual([]);
  });
  fc.assert(keepsEverything, SEEDED);
});

test("one Undo reverses any action, Redo repeats it, and a reload changes nothing", () => {
  const isReversible = fc.property(actions, (sequence) => {
    const storage = memoryStorage();
    const page = open(storage);
    for (const { kind, choice } of sequence) {
      const before = page.state.value;
      act(page, kind, choice);
      const after = page.state.value;
      expect(open(storage).state.value).toEqual(after);
      if (after === before || kind === "undo" || kind === "redo") continue;
      page.undo();
      // Naming a card is undone together with the move that turned it over.
      if (isAskingForCard(before)) expect(page.state.value.cards).toBe(before.cards);
      else expect(page.state.value).toEqual(before);
      page.redo();
      expect(page.state.value).toEqual(after);
    }
  });
  fc.assert(isReversible, { ...SEEDED, numRuns: 8 });
});

test("no action shows a placeholder for an unknown card, or lists a forbidden take-back", () => {
  const isSound = fc.property(actions, (sequence) => {
    const page = open();
    for (const { kind, choice } of sequence) {
      act(page, kind, choice);
      if (!page.state.value.solution) continue;
      const { position, analysis } = shown(page);
      const named = page.board.value.columns.flat().map(({ card }) => card);
      const faceUp = position.columns.flatMap(({ cards, down }) => cards.slice(down));
      const isFullyKnown = !named.includes(null);
      if (!isFullyKnown) expect(faceUp.filter((card) => !named.includes(card % 52))).toEqual([]);
      const listed = [analysis.main, ...analysis.variations].flatMap(({ moves }) => moves);
      if (page.state.value.rule !== "allowed")
        expect(listed.map(({ kind }) => kind)).not.toContain("fromFoundation");
    }
  });
  fc.assert(isSound, SEEDED);
});

function afterNamingCards(page) {
  page.load(faceUpOnly(2));
  for (const move of ["t4-f", "t4-f", "t5-t1:5"]) makeMove(page, parseMove(move));
  nameTurnedCard(page, 0);
  return page;
}

test("Edit and then Undo leaves the moves and the named cards as they were", () => {
  const page = afterNamingCards(open());
  const solving = page.state.value;
  page.edit();
  page.undo();
  expect(page.state.value).toEqual(solving);
  page.redo();
  page.solve();
  expect(page.state.value).toEqual(solving);
});

test("Edit after a win opens the start, not an empty table", () => {
  const page = open();
  const link = "1/yukon/KC///////QKKK";
  page.openLink(link, false);
  makeMove(page, parseMove("t1-f"));
  page.edit();
  expect(page.state.value).toEqual({ cards: link, rule: "allowed", solution: null });
});

test("the link and Back to the start have the first position, with the cards named since", () => {
  const page = afterNamingCards(open());
  analyse(page, (analysis) => goToMove(analysis, 0));
  expect(formatPosition(shown(page).board)).toBe(page.link.value);
  expect(page.link.value).toMatch(/^1\/yukon\/8D\/.*\/xxxxxx2C-7SAC3S7H5S\/.*\/0000$/);
  expect(shown(page).analysis.main.moves).toHaveLength(3);
});

test("a tried move keeps the advised line in the list, and stepping follows the new advice", () => {
  const page = open();
  page.load(faceUpOnly(2));
  const [advised, tried, next] = ["t4-f", "t2-t1:4", "t4-f"].map(parseMove);
  analyse(page, (analysis) => tryMove(analysis, tried), [advised]);
  analyse(page, (analysis) => step(analysis, 1), [next, next]);
  expect(page.state.value.solution).toEqual({
    lines: ["t4-f", "t2-t1:4 t4-f"],
    lineIndex: 1,
    movesMade: 2,
  });
});

test("forbidding take-backs goes back to before the first, and changes the link", () => {
  const page = open();
  page.openLink(WITH_TAKE_BACK, false);
  makeMove(page, parseMove("fH-t2"));
  page.push(withTakeBacks(page.state.value, false));
  expect(formatPosition(shown(page).board)).toBe(WITH_TAKE_BACK);
  expect(page.link.value).toBe(WITH_TAKE_BACK.replace("1/yukon", "2/yukon/no-take-backs"));

  const recipient = open();
  recipient.openLink(page.link.value, false);
  expect(recipient.state.value.rule).toBe("no-take-backs");
});

test("a KPatience save keeps its rule while it is edited, but only as Yukon", () => {
  const page = open();
  page.load({ ...parsePosition(WITH_TAKE_BACK), isKPatienceSave: true });
  page.edit();
  typeCard(page, 0);
  expect(page.link.value).toMatch(/^2\/yukon\/kpatience\//);
  edit(page, withVariant(page.board.value, VARIANTS.russian));
  expect(page.link.value).toMatch(/^2\/russian\/no-take-backs\//);
});

test("a reload stays where it was, and the same link opened anew begins at the start", () => {
  const storage = memoryStorage();
  const page = open(storage);
  const link = formatPosition(faceUpOnly(2));
  page.openLink(link, false);
  page.markShownInAddress(link);
  afterNamingCards(page);
  const [reloaded, opened] = [open(storage), open(storage)];
  reloaded.openLink(link, true);
  expect(reloaded.state.value).toEqual(page.state.value);
  opened.openLink(link, false);
  expect(formatPosition(shown(opened).board)).toBe(link);
});

test("a slip that is undone and typed over does not come back, but a longer run does", () => {
  const page = open();
  const typedCards = () => reachable(page).map(({ cards }) => cards.split("/")[2]);
  typeCard(page, 0);
  page.undo();
  typeCard(page, 1);
  expect(typedCards()).toEqual(["", "AD"]);
  typeCard(page, 2);
  page.undo();
  page.undo();
  typeCard(page, 3);
  expect(typedCards()).toEqual(["", "AD", "ADAH", "", "AS"]);
});

test("any number of moves pushes out no typed card, and the history stays within its limits", () => {
  const storage = memoryStorage();
  const page = open(storage);
  typeCard(page, 0);
  const typed = page.state.value.cards;
  page.load(faceUpOnly(2));
  makeMove(page, parseMove("t4-f"));
  for (let turn = 0; turn < MAX_CARD_CHANGES + MAX_OTHER_STEPS; turn++)
    analyse(page, (analysis) => step(analysis, turn % 2 ? 1 : -1));
  const { states } = decodeHistory(storage.read());
  expect(states[1].cards).toBe(typed);
  expect(states).toHaveLength(MAX_OTHER_STEPS + 3);

  for (let turn = 0; turn <= MAX_CARD_CHANGES; turn++) edit(page, faceUpOnly(3 + turn));
  expect(decodeHistory(storage.read()).states).toHaveLength(MAX_CARD_CHANGES);
});

test("a tab that is still open does not write back a history that was deleted", () => {
  const storage = memoryStorage();
  const page = open(storage);
  typeCard(page, 0);
  page.load(faceUpOnly(2));
  storage.write(null);
  page.edit();
  const { states } = decodeHistory(storage.read());
  expect(new Set(states.map(({ cards }) => cards))).toEqual(new Set([page.link.value]));
});

const sampleText = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const RELEASE_1_1 = JSON.parse(sampleText("../../../tests/samples/1.1/browser.json")).localStorage[
  "northlight.solver"
];

test("every position that release 1.1 stored can be reached by Undo", () => {
  const positions = JSON.parse(RELEASE_1_1).trail.split(" ");
  const page = open(memoryStorage(RELEASE_1_1));
  expect(page.state.value).toEqual({ cards: positions.at(-1), rule: "allowed", solution: null });
  expect(reachable(page).map(({ cards }) => cards)).toEqual(positions);

  const solving = JSON.stringify({ ...JSON.parse(RELEASE_1_1), solvingFrom: 1 });
  const isSolved = reachable(open(memoryStorage(solving))).map(({ solution }) => solution !== null);
  expect(isSolved).toEqual([false, true, true]);
});

test("positions that a tab of release 1.1 adds to a newer history are kept with it", () => {
  const storage = memoryStorage();
  const newer = reachable(afterNamingCards(open(storage)));
  const { trail, solvingFrom } = JSON.parse(RELEASE_1_1);
  storage.write(JSON.stringify({ ...JSON.parse(storage.read()), trail, solvingFrom }));
  const states = reachable(open(storage));
  expect(states.slice(0, newer.length)).toEqual(newer);
  expect(states.slice(newer.length).map(({ cards }) => cards)).toEqual(trail.split(" "));
});

test("the sample of version 2 opens whole", () => {
  const page = open(memoryStorage(sampleText("history-version-2.json")));
  const { analysis, board } = shown(page);
  expect(page.link.value).toMatch(/^2\/yukon\/no-take-backs\/8D\/.*xxxxxx2C-7SAC/);
  expect([analysis.main.moves.length, analysis.variationCursor.depth]).toEqual([3, 1]);
  expect(formatPosition(board)).toMatch(/^1\/yukon\/8D7C9S2HKH\/xx-4S\//);
  expect(page.canRedo.value).toBe(true);
  expect(reachable(page).map(({ solution }) => solution?.movesMade)).toEqual([
    undefined,
    0,
    3,
    1,
    undefined,
  ]);
});

test("whatever is stored, the page opens and can be shown", () => {
  const sample = JSON.parse(sampleText("history-version-2.json"));
  const field = fc.constantFrom("cards", "rule", "solution", "lines", "lineIndex", "movesMade");
  const junk = fc.oneof(fc.jsonValue(), fc.nat(9), fc.array(fc.nat(9)));
  const opens = fc.property(field, junk, (name, value) => {
    const states = sample.states.map((state) => ({
      ...state,
      solution: state.solution && { ...state.solution, [name]: value },
      [name]: value,
    }));
    for (const stored of [value, { ...sample, states }, { ...sample, current: value }]) {
      for (const state of reachable(open(memoryStorage(JSON.stringify(stored))))) {
        if (state.solution) expect(shownSolutionOf(state).position.columns).toHaveLength(7);
      }
    }
  });
  fc.assert(opens, SEEDED);
});
