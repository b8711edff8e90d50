/** The page's side of the searches: sends each one to a Web Worker, and copes if that fails. */
import { type Position, parseEntry } from "../engine";
import { SearchUnavailable } from "./errors";
import type { RunSearch } from "./protocol";
import type { PuzzleClient } from "./puzzles/results";
import type { EndingCheck, SearchClient } from "./results";
import { adviceRequest, retryRequest } from "./review/requests";
import type { ReviewClient } from "./review/results";
import { seenGame, viewOf, viewsWithUndoneCards } from "./view";
import { WorkerClient, WorkerFailed } from "./worker-client";

/**
 * Long searches have a worker of their own, so that they never keep a hint waiting. Each of the two
 * workers starts when it is first needed.
 */
export function createSearchClient(): SearchClient & ReviewClient & PuzzleClient {
  const quick = createRunner();
  const slow = createRunner();
  return {
    hint: async (start, log) => quick("hint", viewsWithUndoneCards(start, log)),
    checkEnding: skippingStale((position) => quick("checkEnding", viewOf(position))),
    findPlan: (position, unseen, signal) => slow("findPlan", viewOf(position, unseen), { signal }),
    findBestMoves: (position, unseen, advice, signal) =>
      slow("findBestMoves", { view: viewOf(position, unseen), advice }, { signal }),
    reviewGame: async (start, log, options) =>
      slow("reviewGame", seenGame(start, log.map(parseEntry)), options),
    adviseAt: async (start, log, cursor, signal) =>
      slow("adviseAt", adviceRequest(start, log, cursor), { signal }),
    judgeRetry: async (start, log, answer, signal) =>
      slow("judgeRetry", retryRequest(start, log, answer), { signal }),
    findLesson: async (start, log, analysis, signal) =>
      slow("findLesson", { start, log: log.map(parseEntry), analysis }, { signal }),
    analyse: (start, line, signal) => slow("analyse", { start, line }, { signal }),
    findPar: (start, signal) => slow("findPar", start, { signal }),
    withoutDetours: (start, line) => slow("withoutDetours", { start, line }),
    rateDeal: (variant, deal, signal) => slow("rateDeal", { variant, deal }, { signal }),
    findDeal: (variant, difficulty, from, step, signal) =>
      slow("findDeal", { variant, difficulty, from, step }, { signal }),
    makePuzzle: (order, signal) => slow("makePuzzle", order, { signal }),
    solvePuzzle: (task, signal) => quick("solvePuzzle", task, { signal }),
    findWrongMove: (attempt, signal) => quick("findWrongMove", attempt, { signal }),
  };
}

/**
 * Runs searches in one worker. If the worker fails, the searches that it held run on the page's own
 * thread, and the next search starts a new worker. An exception in a search only rejects that call.
 */
function createRunner(): RunSearch {
  let worker: WorkerClient | undefined;
  let runOnPage: RunSearch | undefined;
  return async (kind, input, options) => {
    options?.signal?.throwIfAborted();
    try {
      if (!worker || worker.hasFailed) worker = new WorkerClient();
      return await worker.run(kind, input, options);
    } catch (error) {
      if (!(error instanceof WorkerFailed)) throw error;
    }
    const { createDispatcher } = await import("./dispatcher").catch((cause) => {
      throw new SearchUnavailable(cause);
    });
    options?.signal?.throwIfAborted();
    runOnPage ??= createDispatcher();
    return runOnPage(kind, input, options);
  };
}

/**
 * Runs one check at a time. Of the calls that arrive meanwhile only the newest is searched, because
 * the player has already left the other positions. Those are answered "open".
 */
function skippingStale(
  search: (position: Position) => Promise<EndingCheck>,
): SearchClient["checkEnding"] {
  let previous: Promise<unknown> = Promise.resolve();
  let newestCall = 0;
  return (position) => {
    const call = ++newestCall;
    const result = previous.then<EndingCheck>(() =>
      call === newestCall ? search(position) : { kind: "open" },
    );
    previous = result.catch(() => {});
    return result;
  };
}
