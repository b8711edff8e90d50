/**
 * Decides which game is on the table, by the rules in docs/current-game.md. Everything here is a
 * pure function: switcher.ts reports each event and carries out the decision.
 */

import { byResumeOrder, countedBranch, forkedFromSameGame } from "../sync/branches";
import { isWonGame } from "../sync/core/record";
import type { GameSpec, SavedGame } from "../sync/library";
import { localDay } from "../ui/dates";
import {
  type ChoiceContext,
  GameQueries,
  hasNoMovesLeft,
  isOrdinary,
  isPlayed,
  type ResumeState,
} from "./queries";
import { isBeforeReset } from "./statistics";

export type GameEvent =
  /** The page has opened. After a reload, `tabGameId` is the game that this tab was showing. */
  | { readonly kind: "start"; readonly tabGameId?: string }
  /** A link or the calendar leads to this deal, which may be in progress already. */
  | { readonly kind: "link"; readonly spec: GameSpec }
  /** The player goes back to a saved game. */
  | { readonly kind: "resume"; readonly id: string }
  /** The player starts a new game. It can replace only a game in progress of its own variant. */
  | { readonly kind: "deal"; readonly spec: GameSpec; readonly replacesCurrent: boolean }
  /**
   * These games were changed by another tab, another device or an imported file. With no ids,
   * something else that the choice depends on has changed, such as the date.
   */
  | { readonly kind: "update"; readonly ids: ReadonlySet<string> };

export interface GameDecision {
  /** A saved game, a game to create, or "any" for a new deal of the sort last chosen under New. */
  readonly show: SavedGame | GameSpec | "any";
  /**
   * How readily a later update may replace the game. A requested one stays even if a newer game
   * arrives. A placeholder is replaced by any game in progress, even an older one.
   */
  readonly shownAs?: "requested" | "placeholder";
  /** The unplayed game that `show` deals again. Any help that it had passes to the new game. */
  readonly redealOf?: SavedGame;
  /** The game being left, if it is to be given up. */
  readonly giveUp?: SavedGame;
  /** The game being left, if it is to be won by appending `ResumeState.offeredLine`. */
  readonly finish?: SavedGame;
  /** The game being left, if it stays open and the player should be offered a way back to it. */
  readonly leftOpen?: SavedGame;
}

export const isSavedGame = (show: GameDecision["show"]): show is SavedGame =>
  typeof show === "object" && "id" in show;

/** Returns null if the table should stay as it is. */
export function chooseGame(event: GameEvent, context: ChoiceContext): GameDecision | null {
  const games = new GameQueries(context);
  const decision = decide(event, games);
  // Even a game that would stay on the table may have to be dealt again.
  const outcome = decision ?? keepTable(games);
  const redeal = outcome && redealIfOutdated(outcome, context);
  return redeal ?? decision;
}

function decide(event: GameEvent, games: GameQueries): GameDecision | null {
  switch (event.kind) {
    case "start":
      return decideAtStart(games, event.tabGameId);
    case "link":
      return decideForLink(games, event.spec);
    case "resume": {
      const game = games.get(event.id);
      return game ? switchToRequested(games, game) : null;
    }
    case "deal":
      return event.replacesCurrent
        ? decideForNewDeal(games, event.spec)
        : switchToRequested(games, event.spec);
    case "update":
      return decideAfterUpdate(games, event.ids);
  }
}

function decideAtStart(games: GameQueries, tabGameId?: string): GameDecision {
  const { resumeState } = games.context;
  const isWorthReopening = (game: SavedGame) => {
    // A won game is worth reopening only until its win screen has been shown.
    if (isWonGame(game)) return game.id !== resumeState.celebrated;
    // A friend's answer deals a won daily again, and the player never meant to play that deal.
    const isLeftOver = game.id !== tabGameId && !isPlayed(game) && games.isDailyAlreadyWon(game);
    return games.isOpen(game) && !isLeftOver;
  };
  const browserGame = games.get(resumeState.current);
  const remembered = [games.get(tabGameId), browserGame].find(
    (game) => game && isWorthReopening(game),
  );
  const inProgress = games.gameToResume();

  if (remembered && remembered.id !== resumeState.standIn) {
    if (remembered.id === tabGameId) return { show: remembered, shownAs: "requested" };
    const isUnplayedOrStuck = !isWonGame(remembered) && !games.isInProgress(remembered);
    const hasPlayedAnotherSince = inProgress && games.isMoreRecent(inProgress, remembered);
    return { show: isUnplayedOrStuck && hasPlayedAnotherSince ? inProgress : remembered };
  }
  if (inProgress) return { show: inProgress };
  if (remembered) return { show: remembered, shownAs: "placeholder" };

  // A browser with no game of its own shows the deal that is open on the player's other device.
  const [latest] = games.recent(isOrdinary);
  const canShareDeal = !browserGame && latest && games.isOpen(latest);
  return { show: canShareDeal ? latest : "any", shownAs: "placeholder" };
}

/** A link resumes an open game of its deal, preferring one with a move in it, or starts a new one. */
function decideForLink(games: GameQueries, spec: GameSpec): GameDecision {
  const open = games.recent((game) => hasSameLink(game, spec) && games.isOpen(game));
  if (!isOrdinary(spec)) open.sort(byResumeOrder);
  return switchToRequested(games, open.find(isPlayed) ?? open[0] ?? spec);
}

function decideForNewDeal(games: GameQueries, spec: GameSpec): GameDecision {
  const giveUp = games.gameToGiveUp();
  // Trying another variant is no reason to lose the game in progress, so that game stays open.
  if (giveUp?.variant === spec.variant) return { show: spec, giveUp };
  const decision = switchTo(games, spec);
  // A player who deals again when no move is left has finished with that game: offer no way back.
  const leavesLostGame = decision.leftOpen && hasNoMovesLeft(decision.leftOpen);
  return leavesLostGame ? { show: spec } : decision;
}

function decideAfterUpdate(games: GameQueries, ids: ReadonlySet<string>): GameDecision | null {
  const { onTable, context } = games;
  if (!onTable) return decideAtStart(games);

  const branch = branchThatWentFurther(games, onTable);
  if (branch && (ids.has(branch.id) || ids.has(onTable.id))) return { show: branch };

  const isPlayerBusy = context.tabGame?.finishing || games.isInProgress(onTable);
  if (isPlayerBusy) return null;

  // From here on, the game on the table is unplayed or over.
  const updated = games.recent(
    (game) => ids.has(game.id) && game !== onTable && games.isOpen(game),
  );
  const sameDealInPlay = updated.find((game) => isPlayed(game) && hasSameLink(game, onTable));
  if (sameDealInPlay && !isPlayed(onTable)) return { show: sameDealInPlay };

  const shownAs = howTableGameIsShown(games);
  if (shownAs === "requested") return null;
  const inProgress = shownAs === "placeholder" && games.gameToResume();
  if (inProgress) return { show: inProgress };

  const newer = updated.find((game) => {
    const isAtLeastAsRecent = !games.isMoreRecent(onTable, game);
    // With no move left the player may be about to undo, so an unplayed deal does not take over.
    const mayTakeOver = isPlayed(game) || !hasNoMovesLeft(onTable);
    return isOrdinary(game) && isAtLeastAsRecent && mayTakeOver;
  });
  return newer ? { show: newer, shownAs } : null;
}

/** Another branch of `game` that is won while `game` is not, or open while `game` is not. */
function branchThatWentFurther(games: GameQueries, game: SavedGame): SavedGame | undefined {
  const branch = countedBranch(game, games.context.games);
  const wasWonThere = isWonGame(branch) && !isWonGame(game);
  const goesOnThere = games.isOpen(branch) && !games.isOpen(game);
  if ((wasWonThere || goesOnThere) && forkedFromSameGame(branch, game)) return branch;
  if (games.isOpen(game) || isWonGame(game)) return undefined;
  // The branch that was rejected in a conflict can still be the counted one, if the chosen branch
  // has no move left. So any other open branch is looked for too.
  return games.recent(
    (other) => forkedFromSameGame(other, game) && isPlayed(other) && games.isOpen(other),
  )[0];
}

/** Shows another game, and says what becomes of the one being left. It gives nothing up. */
function switchTo(games: GameQueries, show: SavedGame | GameSpec): GameDecision {
  const leaving = games.onTable ?? games.get(games.context.resumeState.current);
  if (!leaving || leaving === show) return { show };
  if (games.isAsGoodAsWon(leaving)) return { show, finish: leaving };
  const canGoBack = isPlayed(leaving) && games.isOpen(leaving);
  return { show, leftOpen: canGoBack ? leaving : undefined };
}

function switchToRequested(games: GameQueries, show: SavedGame | GameSpec): GameDecision {
  return { ...switchTo(games, show), shownAs: "requested" };
}

function keepTable(games: GameQueries): GameDecision | null {
  return games.onTable ? { show: games.onTable, shownAs: howTableGameIsShown(games) } : null;
}

function howTableGameIsShown({ onTable, context }: GameQueries): GameDecision["shownAs"] {
  if (onTable?.id === context.resumeState.standIn) return "placeholder";
  const isUnchangedSinceRequest = context.tabGame?.requestedAtLogLength === onTable?.log.length;
  return isUnchangedSinceRequest ? "requested" : undefined;
}

/**
 * A game really starts at its first move, but its start time and its kind are fixed when it is
 * dealt. So an unplayed game is dealt again if either has gone out of date: the statistics have been
 * reset and would never count it, or it is a daily whose day has passed.
 */
function redealIfOutdated(decision: GameDecision, context: ChoiceContext): GameDecision | null {
  const game = decision.show;
  if (!isSavedGame(game) || isPlayed(game)) return null;
  const kind = kindIfStartedAt(game, context.now);
  const isOutdated = kind !== game.kind || isBeforeReset(game, context.statsSince);
  if (!isOutdated) return null;
  const { variant, deal, date } = game;
  return { ...decision, show: { variant, deal, kind, date }, redealOf: game };
}

function kindIfStartedAt({ kind, date }: GameSpec, now: number): GameSpec["kind"] {
  if (date === null) return kind;
  return date < localDay(now) ? "archive" : "daily";
}

/** A daily's link names its date, and any other game's link names its deal number. */
function hasSameLink(a: GameSpec, b: GameSpec): boolean {
  if (a.variant !== b.variant || a.date !== b.date) return false;
  return !isOrdinary(a) || a.deal === b.deal;
}

/** What to remember once `decision` has put `game` on the table. */
export function resumeStateAfterDecision(
  before: ResumeState,
  game: SavedGame,
  decision: GameDecision,
): ResumeState {
  const givenUp = decision.giveUp?.id;
  const reopened = game.summary.status === "resigned" ? game.id : before.reopened;
  // "Bring it back" belongs to the deal that replaced the game, and to any dealt in place of that.
  const hasAskedForAnotherGame =
    decision.shownAs === "requested" && (decision.redealOf ?? game).id !== before.current;
  const after = {
    ...before,
    current: game.id,
    standIn: decision.shownAs === "placeholder" ? game.id : "",
    givenUp: givenUp ?? (hasAskedForAnotherGame ? "" : before.givenUp),
    // A game that was brought back and is now given up again no longer counts as reopened.
    reopened: reopened === givenUp ? "" : reopened,
  };
  return resumeStateAfterChange(after, game);
}

/** What to remember once `game`, which is on the table, has changed. */
export function resumeStateAfterChange(before: ResumeState, game: SavedGame): ResumeState {
  if (!isPlayed(game)) return before;
  const { status } = game.summary;
  const isPlaceholderNowInPlay = game.id === before.standIn && status === "playing";
  // "Bring it back" is offered only until the first move of the game that was dealt next.
  const hasMovedOn = game.id === before.current;
  const logShowsReopening = game.id === before.reopened && status !== "resigned";
  return {
    ...before,
    ordinary: isOrdinary(game) ? game.id : before.ordinary,
    standIn: isPlaceholderNowInPlay ? "" : before.standIn,
    givenUp: hasMovedOn ? "" : before.givenUp,
    reopened: logShowsReopening ? "" : before.reopened,
  };
}
