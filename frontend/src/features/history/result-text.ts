/** How History describes a game's result. */
import { t } from "@lingui/core/macro";
import type { GameStatus } from "../../engine";
import { movesText } from "../../game/result";
import type { SavedGame } from "../../sync/library";
import { formatDuration } from "../../ui/format";
import type { HistoryEntry } from "./listing";

const statusNames = (): Record<GameStatus, string> => ({
  won: t({ message: "Won", context: "one game" }),
  playing: t({ message: "Unfinished", context: "one game" }),
  resigned: t({ message: "Lost", context: "one game" }),
  lost: t`No moves left`,
});

function statusText({ summary: { status }, kind }: SavedGame, isDeadEnd?: boolean): string {
  if (isDeadEnd) return t`No way forward`;
  if (status === "resigned" && isDeadEnd === false) return t`Given up`;
  if (status === "won" && kind === "archive")
    return t({ message: "Won late", context: "state of a daily", comment: "After its own day." });
  return statusNames()[status];
}

/** A game's result, time and moves. `isDeadEnd` is undefined unless `useDeadEnds` has an answer. */
export function resultText(game: HistoryEntry, isDeadEnd?: boolean): string {
  const { summary, elapsedMs, isUncounted } = game;
  const uncountedText =
    summary.status === "won"
      ? t`Won again`
      : t({ message: "Played again", comment: "The same game, played another way elsewhere." });
  const names = isUncounted ? [uncountedText, t`not counted`] : [statusText(game, isDeadEnd)];
  return [...names, formatDuration(elapsedMs), movesText(summary.moves)].join(" · ");
}
