/**
 * The setting "Send safe cards home": after each move, cards that no other card can need go to the
 * foundations, and Undo takes them back together with that move.
 */
import {
  type GameState,
  isSafe,
  isSameMove,
  legalMoves,
  type Move,
  movedCard,
  type Position,
  parseEntry,
  play,
} from "../engine";
import type { SavedGame } from "../sync/library";
import { storedRecord } from "../ui/stored-record";

export const isSafeHome = (position: Position, move: Move): boolean =>
  move.kind === "toFoundation" && isSafe(position, movedCard(position, move));

/**
 * `move`, then every safe move that follows from it. `guide` is a line that the player is being led
 * through. While they follow it, a card goes home only when that is the line's next move, since the
 * rest of the line might otherwise become illegal.
 */
export function withSafeMoves(position: Position, move: Move, guide: readonly Move[] = []): Move[] {
  // Otherwise a card that the player takes from a foundation could go straight back.
  if (move.kind === "fromFoundation") return [move];
  const after = play(position, move);
  const rest = isSameMove(move, guide[0]) ? guide.slice(1) : [];
  const candidates = rest.length > 0 ? rest.slice(0, 1) : legalMoves(after);
  const next = candidates.find((candidate) => isSafeHome(after, candidate));
  return [move, ...(next ? withSafeMoves(after, next, rest) : [])];
}

/**
 * Which entries of one game's log were made by the setting and not by the player. The log does not
 * say, and a player may well send a safe card home by hand. `indexes` has spaces between its
 * numbers. An entry that is not listed counts as the player's own, so Undo never takes back too much.
 */
const automaticEntries = storedRecord("northlight.auto-home", { game: "", indexes: "" });

type LoggedGame = Pick<SavedGame, "id" | "log">;

function automaticIndexes({ id }: LoggedGame): number[] {
  const { game, indexes } = automaticEntries.peek();
  return game === id ? indexes.split(" ").map(Number) : [];
}

/** Notes that the last `count` entries of the game's log were made by the setting. */
export function markAsAutomatic(game: LoggedGame, count: number): void {
  if (count === 0) return;
  const added = Array.from({ length: count }, (_, at) => game.log.length - count + at);
  const indexes = [...automaticIndexes(game), ...added].join(" ");
  automaticEntries.update({ game: game.id, indexes });
}

/** For each move of the line, and each that was undone, whether it was automatic. The latest is last. */
function automaticFlags(game: LoggedGame): { played: boolean[]; undone: boolean[] } {
  const automatic = new Set(automaticIndexes(game));
  const [played, undone]: [boolean[], boolean[]] = [[], []];
  game.log.forEach((text, index) => {
    const entry = parseEntry(text);
    if (entry === "undo") undone.push(played.pop() === true);
    if (typeof entry === "string") return;
    played.push(entry.kind === "toFoundation" && automatic.has(index));
    undone.pop();
  });
  return { played, undone };
}

/** How many undos take back the player's last move together with the automatic moves after it. */
export function undosInGroup(game: LoggedGame): number {
  const { played } = automaticFlags(game);
  return played.length - Math.max(0, played.lastIndexOf(false));
}

/** The moves that one Undo took back: the next that can be redone, and the automatic ones after it. */
export function movesToRedo(game: LoggedGame, state: GameState): Move[] {
  const { undone } = automaticFlags(game);
  const moves: Move[] = [];
  for (let step = state.redo; step; step = step.next) {
    const isAutomatic = undone.pop();
    if (moves.length > 0 && !isAutomatic) break;
    moves.push(step.move);
  }
  return moves;
}
