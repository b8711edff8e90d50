/** Which game is on the table. Pure: `switcher.ts` reports what happened and carries the answer out. */

import { byResumeOrder, countedBranch, forkedFromSameGame } from "../sync/branches";
import { isWonGame } from "../sync/core/record";
import type { GameSpec, SavedGame } from "../sync/library";
import { localDay } from "../ui/dates";
import { type ChoiceContext, GameQueries, isOrdinary, isPlayed, type ResumeState } from "./queries";

export type GameEvent =
  /** The page has opened, perhaps in a tab that was showing a game. */
  | { readonly kind: "start"; readonly tabGame?: string }
  /** A link or the calendar leads to this deal, which may be under way already. */
  | { readonly kind: "link"; readonly spec: GameSpec }
  | { readonly kind: "pick"; readonly id: string }
  /** The player starts a deal, `instead` of the game in progress or beside it. */
  | { readonly kind: "deal"; readonly spec: GameSpec; readonly instead: boolean }
  /** These games were changed by another tab, another device or a file. */
  | { readonly kind: "news"; readonly ids: ReadonlySet<string> };

export interface GameDecision {
  /** A saved game, one to create, or any new deal. */
  readonly show: SavedGame | GameSpec | "any";
  /** Whether the player asked for this very game, or it is shown for want of one in progress. */
  readonly hold?: "asked" | "stand-in";
  readonly giveUp?: SavedGame;
  /** The game left is won by `Place.offeredLine`. */
  readonly win?: SavedGame;
  /** The game left is still in progress, and the player should be shown the way back. */
  readonly kept?: SavedGame;
}

export const isSaved = (show: GameDecision["show"]): show is SavedGame =>
  typeof show === "object" && "id" in show;

/** Null leaves the table as it is. */
export function chooseGame(happening: GameEvent, world: ChoiceContext): GameDecision | null {
  const shelf = new GameQueries(world);
  const choice = decide(happening, shelf);
  const outcome = choice ?? (shelf.shown && { show: shelf.shown, hold: holdNow(shelf) });
  if (!outcome || !isSaved(outcome.show) || isPlayed(outcome.show)) return choice;
  const kind = kindNow(outcome.show, world);
  if (kind === outcome.show.kind && !missesStatistics(outcome.show, world)) return choice;
  const { variant, deal, date } = outcome.show;
  return { ...outcome, show: { variant, deal, kind, date } };
}

/** What to remember once a choice has put `game` on the table. */
export function resumeStateAfterDecision(
  place: ResumeState,
  game: SavedGame,
  choice: GameDecision,
): ResumeState {
  const reopened = game.summary.status === "resigned" ? game.id : place.reopened;
  const seated = {
    ...place,
    current: game.id,
    standIn: choice.hold === "stand-in" ? game.id : "",
    givenUp: choice.giveUp?.id ?? place.givenUp,
    reopened: reopened === choice.giveUp?.id ? "" : reopened,
  };
  return resumeStateAfterChange(seated, game);
}

/** The same when the game on the table has changed. A move makes it the player's own. */
export function resumeStateAfterChange(place: ResumeState, game: SavedGame): ResumeState {
  if (!isPlayed(game)) return place;
  const { id, summary } = game;
  return {
    ...place,
    ordinary: isOrdinary(game) ? id : place.ordinary,
    standIn: id === place.standIn && summary.status === "playing" ? "" : place.standIn,
    givenUp: id === place.current ? "" : place.givenUp,
    reopened: id === place.reopened && summary.status !== "resigned" ? "" : place.reopened,
  };
}

function decide(happening: GameEvent, shelf: GameQueries): GameDecision | null {
  switch (happening.kind) {
    case "start":
      return atStart(shelf, happening.tabGame);
    case "link": {
      const open = shelf.latest((game) => isSameLink(game, happening.spec) && shelf.isOpen(game));
      if (happening.spec.date) open.sort(byResumeOrder);
      const show = open.find(isPlayed) ?? open[0] ?? happening.spec;
      return { ...leaveFor(show, shelf), hold: "asked" };
    }
    case "pick": {
      const show = shelf.get(happening.id);
      return show ? { ...leaveFor(show, shelf), hold: "asked" } : null;
    }
    case "deal": {
      const choice = leaveFor(happening.spec, shelf);
      const giveUp = happening.instead ? shelf.atStake() : undefined;
      if (giveUp) return { show: choice.show, giveUp };
      if (!happening.instead) return { ...choice, hold: "asked" };
      // Whoever deals anew when no move is left has finished with that game.
      return choice.kept?.summary.status === "lost" ? { show: choice.show } : choice;
    }
    case "news":
      return afterNews(shelf, happening.ids);
  }
}

function atStart(shelf: GameQueries, tabGame?: string): GameDecision {
  const { place } = shelf.world;
  // A won game is worth reopening only until its win screen has been shown.
  const resumes = (game?: SavedGame) =>
    game && (game.summary.status === "won" ? game.id !== place.celebrated : shelf.isOpen(game));
  const own = [tabGame, place.current].map((id) => shelf.get(id)).find(resumes);
  const inProgress = shelf.inProgress();
  if (own && own.id !== place.standIn) {
    if (own.id === tabGame) return { show: own, hold: "asked" };
    const isIdle = !isWonGame(own) && !shelf.isUnderWay(own);
    return {
      show: isIdle && inProgress && shelf.byRecency(inProgress, own) < 0 ? inProgress : own,
    };
  }
  if (inProgress) return { show: inProgress };
  // A browser with no game of its own takes up the untouched deal of another.
  const [last] = shelf.get(place.current) ? [] : shelf.latest(isOrdinary);
  return { show: own ?? (last && shelf.isOpen(last) ? last : "any"), hold: "stand-in" };
}

function leaveFor(show: SavedGame | GameSpec, shelf: GameQueries): GameDecision {
  const left = shelf.shown ?? shelf.get(shelf.world.place.current);
  if (!left || left === show) return { show };
  if (shelf.isAsGoodAsWon(left)) return { show, win: left };
  return { show, kept: isPlayed(left) && shelf.isOpen(left) ? left : undefined };
}

function afterNews(shelf: GameQueries, ids: ReadonlySet<string>): GameDecision | null {
  const { shown, world } = shelf;
  if (!shown) return atStart(shelf);
  const line = countedBranch(shown, world.games);
  const isOver = isWonGame(line) ? !isWonGame(shown) : shelf.isOpen(line) && !shelf.isOpen(shown);
  // The game on the table has been won, or has gone on, along another line.
  if (isOver && forkedFromSameGame(line, shown) && (ids.has(line.id) || ids.has(shown.id))) {
    return { show: line };
  }
  if (world.seat?.finishing || shelf.isUnderWay(shown)) return null;
  const news = shelf.latest((game) => ids.has(game.id) && game !== shown && shelf.isOpen(game));
  const twin = !isPlayed(shown) && news.find((game) => isPlayed(game) && isSameLink(game, shown));
  if (twin) return { show: twin };
  const hold = holdNow(shelf);
  const inProgress = hold === "stand-in" && shelf.inProgress();
  if (inProgress) return { show: inProgress };
  // With no move left the player may be about to undo, so a mere deal elsewhere is not enough.
  const isEnough = (game: SavedGame) => isPlayed(game) || shown.summary.status !== "lost";
  const newer = news.find(
    (game) => isOrdinary(game) && shelf.byRecency(game, shown) <= 0 && isEnough(game),
  );
  return newer && hold !== "asked" ? { show: newer, hold } : null;
}

function holdNow({ shown, world: { place, seat } }: GameQueries): GameDecision["hold"] {
  if (shown?.id === place.standIn) return "stand-in";
  return seat?.askedAt === shown?.log.length ? "asked" : undefined;
}

/** A deal from before a reset would never count, so if it is untouched it is dealt again. */
const missesStatistics = (game: SavedGame, { statsSince }: ChoiceContext): boolean =>
  statsSince !== null && game.log.length === 0 && game.startedAt < statsSince;

/** A daily starts at its first move, so one that was only opened on its day is late from the next. */
function kindNow({ kind, date }: SavedGame, { now }: ChoiceContext): GameSpec["kind"] {
  if (date === null) return kind;
  return date < localDay(now) ? "archive" : "daily";
}

const isSameLink = (a: GameSpec, b: GameSpec): boolean =>
  a.variant === b.variant && a.date === b.date && (a.date !== null || a.deal === b.deal);
