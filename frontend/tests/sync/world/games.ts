import vectors from "../../../../tests/vectors/rules.json";
import { formatEntry, legalMoves, replay, VARIANTS } from "../../../src/engine";

const won = vectors.games.find((game) => game.name === "yukon win");

export const WIN = { variant: "yukon", deal: won.deal, line: won.steps.map((step) => step[0]) };
export const SPEC = { variant: WIN.variant, deal: WIN.deal, kind: "numbered", date: null };

export const DAILY = { ...SPEC, kind: "daily", date: "2026-06-01" };

export const movesAfter = (log) =>
  legalMoves(replay(VARIANTS[WIN.variant], WIN.deal, log).position).map(formatEntry);

/** The first move of the winning line, and another that can be made in its place. */
export const [FIRST, SECOND] = WIN.line;
export const OTHER = movesAfter([]).find((move) => move !== FIRST);
