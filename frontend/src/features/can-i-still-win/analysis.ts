import { formatCard, formatEntry, type Move, type Position, parseMove } from "../../engine";
import { errorMessage, PlayerError } from "../../game/errors";
import { explainSearchFailure, searches, startPosition } from "../../game/searches";
import { type Analysis, isSettled, mergeAnalyses, type Verdict } from "../../search";
import { ApiError, request } from "../../sync";
import type { SavedGame } from "../../sync/library";

interface AnalysisResponse {
  readonly verdict: Verdict;
  readonly last_winnable: number | null;
  readonly last_winnable_line: readonly string[];
  readonly first_lost: number | null;
}

/** Where a line starts: at a saved game's deal, or at any position. */
type GameOrPosition = SavedGame | Position;

const MAX_TRIES = 5;
const SHORTEST_WAIT_MS = 1000;

interface AnalysisOptions {
  /** Aborting closes the request, and the server then stops its search. */
  readonly signal: AbortSignal;
  /** Called when the server is busy, and the request will be repeated. */
  readonly onBusy?: () => void;
}

/**
 * Asks the page's solver, and the server's stronger one only if the first fails, is not sure, or
 * cannot tell which move lost. If the server gives no answer, whatever the page has found stands.
 */
export async function analyse(
  game: GameOrPosition,
  line: readonly Move[],
  options: AnalysisOptions,
): Promise<Analysis> {
  const { signal } = options;
  const start = "columns" in game ? game : startPosition(game);
  const local = await searches.analyse(start, line, signal).catch((error) => {
    signal.throwIfAborted();
    return new PlayerError(explainSearchFailure(error));
  });
  const hasFailed = local instanceof PlayerError;
  if (!hasFailed && isSettled(local)) return local;
  try {
    const remote = toAnalysis(await askServer(game, line, options));
    return hasFailed
      ? remote
      : await withShortWin(start, line, mergeAnalyses(local, remote), signal);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!hasFailed && local.verdict !== "unknown") return local;
    const hasServerAnswered = error.status !== 0;
    if (hasServerAnswered) throw new PlayerError(errorMessage(error));
    if (hasFailed) throw local;
    return local;
  }
}

const toAnalysis = (response: AnalysisResponse): Analysis => ({
  verdict: response.verdict,
  lastWinnable: response.last_winnable,
  lastWinnableLine: response.last_winnable_line.map(parseMove),
  firstLost: response.first_lost,
});

/** Takes any detours out of the analysis's win, since the player may be led through it. */
async function withShortWin(
  start: Position,
  line: readonly Move[],
  analysis: Analysis,
  signal: AbortSignal,
): Promise<Analysis> {
  if (analysis.lastWinnable === null) return analysis;
  // The game as it stood at its last proven win, which is therefore "still winnable".
  const log = line.slice(0, analysis.lastWinnable).map(formatEntry);
  const lesson = await searches.findLesson(start, log, analysis, signal);
  return lesson.kind === "still-winnable"
    ? { ...analysis, lastWinnableLine: lesson.line }
    : analysis;
}

/** Asks the server's solver, and repeats the request a few times while it answers "busy". */
async function askServer(
  game: GameOrPosition,
  moves: readonly Move[],
  { signal, onBusy }: AnalysisOptions,
): Promise<AnalysisResponse> {
  const line = moves.map(formatEntry);
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", "analysis/", { ...startFields(game), line }, signal);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "busy" || tries === MAX_TRIES) throw error;
      onBusy?.();
      // Wait a random time, so that players who were refused together do not all retry together.
      const wait = Math.max(error.retryAfterMs, SHORTEST_WAIT_MS) * (1 + tries * Math.random());
      await new Promise((resolve) => setTimeout(resolve, wait));
      if (signal.aborted) throw error;
    }
  }
}

function startFields(game: GameOrPosition): object {
  if (!("columns" in game)) return { variant: game.variant, deal: game.deal };
  const columns = game.columns.map(({ cards, down }) => ({
    down: cards.slice(0, down).map(formatCard),
    up: cards.slice(down).map(formatCard),
  }));
  return { variant: game.variant.key, columns, take_backs: game.variant.allowsTakeBack };
}
