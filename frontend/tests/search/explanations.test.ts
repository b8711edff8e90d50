/** What hints say of their moves, judged by the engine on the real cards. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  dealPosition,
  faceOf,
  faceUp,
  fits,
  formatEntry,
  hiddenCount,
  isSafe,
  isWon,
  legalMoves,
  movedCard,
  parseMove,
  play,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import { describeChoice, describeMove, describeStep } from "../../src/game/move-text";
import { explainChoice } from "../../src/search/hints/choice";
import { HintPlanner } from "../../src/search/hints/planner";
import { explainSteps } from "../../src/search/hints/step-reasons";
import { Solver } from "../../src/search/solver/solver";
import { fullViewOf, viewOf } from "../../src/search/view";
import { bestPlan, cardOf, deals, positionFrom, testRandom } from "./positions";

const solver = new Solver();

const topOf = (position, column) => position.columns[column].cards.at(-1) ?? "gap";
const columnOf = (position, card) =>
  position.columns.findIndex(({ cards }) => cards.includes(card));

function stepOf(before, move) {
  const after = play(before, move);
  const place = move.kind === "toFoundation" ? "home" : topOf(before, move.target);
  const left = move.kind === "fromFoundation" ? "home" : topOf(after, move.source);
  const turns = hiddenCount(after) < hiddenCount(before);
  return { move, before, after, card: movedCard(before, move), place, left, turns };
}

function stepsOf(start, moves) {
  const steps = [];
  for (const move of moves) steps.push(stepOf(steps.at(-1)?.after ?? start, move));
  return steps;
}

/** Whether a player who looks at the table before `step` would take `name` to mean `card`. */
function means(name, card, step, namedEarlier = []) {
  if (typeof card !== "number" || faceOf(card) !== name.card) return false;
  const twin = (card + 52) % 104;
  if ([step.card, step.place].includes(card)) return name.copy === null;
  if ([step.card, step.place].includes(twin)) return name.copy === "other";
  if (name.copy === "other") return namedEarlier.some((earlier) => earlier.card === name.card);
  const isTwinShown = step.before.columns.some((column) => faceUp(column).includes(twin));
  if (!isTwinShown || card === step.left) return name.copy === null;
  const [column, twinColumn] = [card, twin].map((each) => columnOf(step.before, each));
  if (column !== twinColumn) return name.copy === (column < twinColumn ? "left" : "right");
  const { cards } = step.before.columns[column];
  return name.copy === (cards.indexOf(card) < cards.indexOf(twin) ? "upper" : "lower");
}

function isTrueOfStep(reason, step, later) {
  const is = (name, card) => means(name, card, step, [reason.card ?? {}]);
  const isUncovered = () => is(reason.card, step.left);
  const isSentHome = () => step.place === "home" && is(reason.card, step.card);
  const isTakenBack = () => step.left === "home" && is(reason.card, step.card);
  const isWanted = (place) =>
    later.some((next) => next.place === place && is(reason.wantedBy, next.card));
  const checks = {
    turns: () => step.turns && is(reason.card, step.card),
    "turns-again": () =>
      step.turns && isUncovered() && later.some(({ card }) => card === step.left),
    wins: () => isWon(step.after),
    "uncovers-place": () => isUncovered() && isWanted(step.left),
    "uncovers-for-home": () =>
      isUncovered() && later.some(({ card, place }) => card === step.left && place === "home"),
    "empties-for": () =>
      step.left === "gap" &&
      later.some(
        ({ move, place, card }) =>
          place === "gap" && move.target === step.move.source && is(reason.wantedBy, card),
      ),
    carries: () =>
      step.after.columns[step.move.target].cards
        .slice(-step.move.count)
        .some((card) => is(reason.card, card) && isWanted(card)),
    "home-for-next": () =>
      isSentHome() &&
      reason.next.card === reason.card.card + 4 &&
      later.some(({ card, place }) => place === "home" && is(reason.next, card)),
    "home-safely": () => isSentHome() && isSafe(step.before, step.card),
    "back-as-place": () => isTakenBack() && isWanted(step.card),
    "back-for-next": () =>
      isTakenBack() &&
      later.some(
        ({ card, left }) => left === "home" && card === step.card - 4 && is(reason.next, card),
      ),
    "only-uncovers": isUncovered,
    "only-home": isSentHome,
    "only-back": isTakenBack,
    "only-empties": () => step.left === "gap",
  };
  return checks[reason.kind]();
}

function isTrueOfChoice(choice, reason, [step, ...later]) {
  if (choice.kind === "any-gap") {
    const gaps = step.before.columns.filter(({ cards }) => cards.length === 0);
    return step.place === "gap" && gaps.length > 1;
  }
  const { rival, verdict } = choice;
  const named = [reason.card, reason.wantedBy, reason.next, rival.card, rival.place].filter(
    Boolean,
  );
  const is = (name, card) =>
    means(
      name,
      card,
      step,
      named.filter((each) => each !== name),
    );
  const isDescribed = ({ card, place }) => {
    if (!is(rival.card, card)) return false;
    if (rival.kind === "card") return card !== step.card && place === step.place;
    if (card !== step.card || place === step.place) return false;
    return rival.kind === "place" ? is(rival.place, place) : place === rival.kind;
  };
  const checks = {
    "place-needed": (other) =>
      later.some(({ card, place }) => place === other.place && is(verdict.wantedBy, card)),
    loses: (other) => !solver.winsEasily(fullViewOf(other.after), 2000),
    "covers-home-card": (other) =>
      later.some(({ card, place }) => card === other.place && place === "home"),
    "turns-nothing": (other) => step.turns && !other.turns,
    "moves-later": (other) => later.some(({ card }) => card === other.card),
    "already-placed": (other) => !other.turns && fits(step.before.variant, other.card, other.left),
    "known-win": () => isWon((later.at(-1) ?? step).after),
  };
  // The other verdicts report the search's estimates. The tests of `compared` below hold those.
  return legalMoves(step.before)
    .map((move) => stepOf(step.before, move))
    .some((other) => isDescribed(other) && (checks[verdict.kind]?.(other) ?? true));
}

test.each(VARIANT_KEYS)("all that hints say in %s is true of the cards", async (key) => {
  const kinds = [];
  const property = fc.asyncProperty(deals, async (number) => {
    const [planner, random] = [new HintPlanner(), testRandom(number)];
    const positions = [dealPosition(VARIANTS[key], number)];
    const log = [];
    for (let undosLeft = 2; ; ) {
      const plan = await bestPlan(planner, positions[0], log);
      if (!plan) return;
      const steps = stepsOf(positions.at(-1), plan.moves);
      const where = `${key} ${number} after ${log.join(" ")}`;
      const untrue = plan.steps.filter(
        (reason, index) => !isTrueOfStep(reason, steps[index], steps.slice(index + 1)),
      );
      expect([plan.steps.length, untrue], where).toEqual([steps.length, []]);
      if (plan.choice) {
        expect(isTrueOfChoice(plan.choice, plan.steps[0], steps), where).toBe(true);
      }
      kinds.push(plan.steps[0].kind);
      positions.push(steps[0].after);
      log.push(formatEntry(plan.moves[0]));
      // Undoing puts cards that have been seen face down again.
      if (positions.length > 8 && undosLeft > 0 && random(15) === 0) {
        undosLeft--;
        log.push(...positions.splice(-6).map(() => "undo"));
      }
    }
  });
  // Some games end after a few moves, so they need more deals than others.
  for (let seed = 1949; kinds.length < 200; seed++) await fc.assert(property, { seed, numRuns: 2 });
  expect(kinds).toEqual(
    expect.arrayContaining(["turns", "uncovers-place", "uncovers-for-home", "home-for-next"]),
  );
  const general = kinds.filter((kind) => kind.startsWith("only-"));
  expect(general.length).toBeLessThan(kinds.length / 20);
});

/** Two decks, with nothing face down but the cards under "?". A repeated card is the second copy. */
function twoDecks(texts) {
  const used = new Set();
  const numbered = (text) => {
    const card = cardOf(text) + (used.has(text) ? 52 : 0);
    used.add(text);
    return card;
  };
  const columns = texts.map((text) => ({
    cards: text.split(" ").map((each) => (each === "?" ? cardOf("9C") : numbered(each))),
    down: Number(text.startsWith("?")),
  }));
  return { variant: VARIANTS.double, columns, foundations: Array(8).fill([]), score: 0 };
}

const movesOf = (line) => line.split(" ").map(parseMove);
const said = (position, line) => explainSteps(viewOf(position), movesOf(line)).map(describeStep);

describe("a step's reason", () => {
  test("names the later card that needs it", () => {
    const position = positionFrom("yukon", ["? 6H 9S", "? TD", "? 5C"]);
    expect(said(position, "t1-t2:1 t3-t1:1")).toEqual([
      "Uncovers the 6 of hearts, for the 5 of clubs",
      "Turns over the card under the 5 of clubs",
    ]);
  });

  test("sees a card carried out of the column of the card that needs it", () => {
    const position = positionFrom("yukon", ["? 5C 9S 6H", "? TD"]);
    expect(said(position, "t1-t2:2 t1-t2:1")[0]).toBe(
      "Takes the 6 of hearts to another column, so that the 5 of clubs can go on it",
    );
  });

  test("follows cards that come back from a foundation", () => {
    const position = positionFrom("yukon", ["? 5C", "? 4S", "? 2S"], [0, 0, 4, 0]);
    expect(said(position, "fH-t1 fH-t2 t3-t2:1").slice(0, 2)).toEqual([
      "Brings the 4 of hearts back, so that the 3 of hearts can come back too",
      "Brings the 3 of hearts back, as a place for the 2 of spades",
    ]);
  });

  test("claims no purpose for a step that nothing depends on", () => {
    const position = positionFrom("yukon", ["? 6H 9S", "? TD", "? AC"]);
    expect(said(position, "t1-t2:1 t3-f")[0]).toBe("Uncovers the 6 of hearts");
  });

  test("tells two copies apart", () => {
    expect(said(twoDecks(["? AC AC"]), "t1-f t1-f")[0]).toBe(
      "Uncovers the other Ace of clubs, so that it can go home",
    );
    const position = twoDecks(["? 6H 9S", "? TD", "? 5C", "? 5C"]);
    expect(said(position, "t1-t2:1 t4-t1:1")[0]).toBe(
      "Uncovers the 6 of hearts, for the right-hand 5 of clubs",
    );
    expect(describeMove(twoDecks(["? 5C 5C", "? 6H", "? 6H"]), parseMove("t1-t3:2"))).toBe(
      "Upper 5 of clubs onto the right-hand 6 of hearts",
    );
  });
});

describe("the choice between two moves", () => {
  /** What is said of `line`, when the search has found plans with these chances. */
  function compared(position, line, chances) {
    const choice = explainChoice(viewOf(position), movesOf(line), {
      plans: Object.keys(chances).map(movesOf),
      chanceAfter: (plan) => chances[plan.map(formatEntry).join(" ")],
      isProvenLostAfter: () => false,
    });
    return choice && describeChoice(choice);
  }

  test.each([
    [0.3, "We estimate that the move shown gives a better chance of winning."],
    [0.495, "There is little to choose between the two."],
    [0.6, "That looks at least as good, but the move shown follows the plan."],
  ])("admits that only the estimate decides, against a chance of %f", (chance, verdict) => {
    const position = positionFrom("yukon", ["? 5C", "? 5S", "? 6H"]);
    expect(compared(position, "t1-t3:1", { "t1-t3:1": 0.5, "t2-t3:1": chance })).toBe(
      `The 5 of spades could go there instead. ${verdict}`,
    );
  });

  test("says when the rival's plan is longer, or when it has none", () => {
    const position = positionFrom("yukon", ["? 5C", "? AH 5S", "? 6H"]);
    expect(compared(position, "t1-t3:1", { "t1-t3:1": 0.5, "t2-t3:1 t2-f": 0.5 })).toContain(
      "takes more moves",
    );
    expect(compared(position, "t2-t3:1 t2-f", { "t2-t3:1 t2-f": 0.5, "t1-t3:1": 0.2 })).toContain(
      "gives a better chance",
    );
    const buried = positionFrom("yukon", ["? KD 5C", "? AH 5S", "? 6H"]);
    expect(compared(buried, "t2-t3:1 t2-f", { "t2-t3:1 t2-f": 0.5 })).toContain("no good plan");
  });

  test("tries the same plan with the other place before it prefers one", () => {
    const position = twoDecks(["? AH 5C", "? 6H", "? 6H"]);
    const choice = explainChoice(viewOf(position), movesOf("t1-t2:1 t1-f"), {
      plans: [],
      chanceAfter: () => 0.5,
      isProvenLostAfter: () => false,
    });
    expect(describeChoice(choice)).toBe(
      "The 5 of clubs also fits on the other 6 of hearts. There is little to choose between the two.",
    );
  });

  test("is not mentioned when there is none", () => {
    expect(compared(positionFrom("yukon", ["? 5C", "? 6H"]), "t1-t2:1", {})).toBeNull();
  });
});
