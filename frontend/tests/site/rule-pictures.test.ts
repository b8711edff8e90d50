/** The articles' pictures, captions and worked examples, checked against the engine. */
import { describe, expect, test } from "vitest";
import {
  faceOf,
  fits,
  hiddenCount,
  legalMoves,
  movedCard,
  type Position,
  play,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import { isAllowed, ruleScenes, type Scene, targetCard } from "../../src/features/diagram";
import { ruleCaption } from "../../src/site/captions";
import { stuckScene } from "../../src/site/Rules";
import { WORKED_EXAMPLES } from "../../src/site/worked-examples";

const allowed = ({ position, move }: Scene) => isAllowed(position, move);

/** The fewest moves that turn a card over, by trying every line. Null if no line does. */
function movesToTurnACard(start: Position): number | null {
  const key = ({ columns, foundations }: Position) => JSON.stringify([columns, foundations]);
  const reached = new Map([[key(start), { position: start, moves: 0 }]]);
  for (const { position, moves } of reached.values()) {
    for (const move of legalMoves(position)) {
      const next = play(position, move);
      if (hiddenCount(next) < hiddenCount(start)) return moves + 1;
      if (!reached.has(key(next))) reached.set(key(next), { position: next, moves: moves + 1 });
    }
  }
  return null;
}

function expectDrawable({ position, move }: Scene): void {
  const piles = [...position.columns.map(({ cards }) => cards), ...position.foundations];
  const faces = piles.flat().map(faceOf);
  for (const face of faces) {
    expect(faces.filter((other) => other === face).length).toBeLessThanOrEqual(
      position.variant.decks,
    );
  }
  // An arrow can only point to a neighbouring pile, and the foundation is drawn last.
  const foundation = position.columns.length;
  expect(Math.abs((move.source ?? foundation) - (move.target ?? foundation))).toBe(1);
}

describe.each(VARIANT_KEYS)("%s", (key) => {
  const variant = VARIANTS[key];
  const scenes = ruleScenes(key);

  test("each rule's pictures show what the rule allows and what it forbids", () => {
    const building = scenes.building.map(allowed);
    expect(building.slice(0, -1)).not.toContain(false);
    expect(building.at(-1)).toBe(false);
    expect(scenes.foundation.map(allowed)).toEqual([true, false]);
    expect(scenes.gap.map(allowed)).toEqual([true, key === "relaxed"]);
    expect(allowed(scenes.group)).toBe(true);
    expect(movesToTurnACard(scenes.uncovering.position)).toBe(1);
    expect(legalMoves(stuckScene(key).position)).toEqual([]);
    Object.values(scenes).flat().forEach(expectDrawable);
  });

  test("the card that is taken back fits, so only the rule about taking back decides", () => {
    const { position, move } = scenes.takeBack;
    expect(fits(variant, movedCard(position, move), targetCard(position, move))).toBe(true);
    expect(allowed(scenes.takeBack)).toBe(variant.allowsTakeBack);
  });

  test("a caption says that a card can move exactly when the engine allows it", () => {
    for (const scene of Object.values(scenes).flat()) {
      expect(/\bcan\b/.test(ruleCaption(scene.position, scene.move))).toBe(allowed(scene));
    }
  });

  test("each worked example is the shortest way to turn a card, and its warning is true", () => {
    const examples = WORKED_EXAMPLES[key]();
    expect(examples).toHaveLength(2);
    for (const { position, line, tempting } of examples) {
      let current = position;
      for (const move of line) {
        expectDrawable({ position: current, move });
        current = play(current, move);
      }
      expect(hiddenCount(current)).toBe(hiddenCount(position) - 1);
      expect(movesToTurnACard(position)).toBe(line.length);
      if (tempting) expect(movesToTurnACard(play(position, tempting))).toBeNull();
    }
  });
});
