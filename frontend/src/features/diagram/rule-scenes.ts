/**
 * The scenes that illustrate each rule. Every move is between neighbouring piles, so that its arrow
 * covers no card. tests/site/rule-pictures.test.ts checks them against the engine.
 */
import type { VariantKey } from "../../engine";
import { type BuildingKind, buildingKind, buildsBySuit } from "../../language/rules";
import { type Scene, sceneOf } from "./scene";

interface RuleScenes {
  /** One card onto another. The first is the move that is typical of the variant. */
  readonly building: readonly [Scene, ...Scene[]];
  /** A card from the middle of a column, with unrelated cards on it. */
  readonly group: Scene;
  /** A move that uncovers a face-down card. */
  readonly uncovering: Scene;
  /** A King, and then another card, into an empty column. */
  readonly gap: readonly [king: Scene, other: Scene];
  /** The next card of a suit, and then one that is too high, to a foundation. */
  readonly foundation: readonly Scene[];
  /** A card from a foundation onto a card that it fits. */
  readonly takeBack: Scene;
}

/** For each way of building, the cards that the 7 of spades is tried on. It fits the first. */
const TARGETS: Record<BuildingKind, readonly [string, ...string[]]> = {
  "other colour": ["8D", "8C"],
  "same suit": ["8S", "8D"],
  "same suit, up or down": ["6S", "8S", "8D"],
  "any other suit": ["8C", "8D", "8S"],
};

export function ruleScenes(variant: VariantKey): RuleScenes {
  const [fitting, ...others] = TARGETS[buildingKind(variant)];
  const sevenOnto = (target: string) => sceneOf(variant, ["7S", target], "t1-t2:1");
  return {
    building: [sevenOnto(fitting), ...others.map(sevenOnto)],
    group: sceneOf(variant, ["4H 7S QH 3C", fitting], "t1-t2:3"),
    uncovering: sceneOf(variant, ["2C JH | 7S", fitting], "t1-t2:1"),
    gap: [
      sceneOf(variant, ["2C | KS 4H", ""], "t1-t2:2"),
      sceneOf(variant, ["2C | 9D 4H", ""], "t1-t2:2"),
    ],
    foundation: [
      sceneOf(variant, ["9C 3H"], "t1-f", "2H"),
      sceneOf(variant, ["9C 4H"], "t1-f", "2H"),
    ],
    // A move names a foundation by its suit. Only clubs have the same index with one deck and two.
    takeBack: sceneOf(variant, [buildsBySuit(variant) ? "8C" : "8D"], "fC-t1", "7C"),
  };
}
