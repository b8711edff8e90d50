/**
 * For `yukon catalogue`: prints `{"difficulty"}` for each deal on standard input. The caller must
 * already have proven each deal winnable.
 */
import { rateWinnableDeal } from "../src/search/solver/rating";
import { Solver } from "../src/search/solver/solver";
import { answerEachLine } from "./input";

const solver = new Solver();

await answerEachLine(process.argv[2], async ({ position }) => ({
  difficulty: await rateWinnableDeal(solver, position),
}));
