// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import type { Board } from "./board";
import { KEY, Rooms, STATE } from "./rooms";
import { PLACES } from "./rules";
import { Seen } from "./seen";

/** A hopeful position can be won in the kinder game, or its rules have none. That proves nothing. */
export type Fate = "lost" | "hopeful" | "unknown";
const MOST_OUTLINES = 100_000;

/** Proves that no line wins from a board, by trying every order of seats in the game of `Rooms`. */
export class Doom {
  /** How many outlines the last proof met. */
  met = 0;
  private readonly rooms: Rooms;
  private readonly seen = new Seen(MOST_OUTLINES);
  private readonly saved = Array.from({ length: 105 }, () => new Int32Array(STATE));
  /** By group: how many seats were tried, and how many of those lost the game at once. */
  private readonly tried = new Int32Array(PLACES);
  private readonly fatal = new Int32Array(PLACES);
  private limit = 0;

  constructor(private readonly board: Board) {
    this.rooms = new Rooms(board);
  }

  /** One attempt, with no group lax. */
  strictly(outlines: number): Fate {
    this.met = 0;
    this.rooms.lax.fill(0);
    return this.attempt(outlines);
  }

  /**
   * A loss usually turns on a few groups, and making the rest lax shrinks its proof enormously. So
   * this makes one more lax at a time, the most harmless first, unless that lets a win through. Each
   * attempt may meet so many outlines, and all of them together about `inAll`.
   */
  laxly(outlines: number, inAll: number): Fate {
    const { lax } = this.rooms;
    const fate = this.strictly(Math.min(outlines, inAll));
    if (fate !== "unknown") return fate;
    const settled = new Set<number>();
    for (let groups = this.groupsByHarm(); ; ) {
      const group = groups.find((candidate) => !settled.has(candidate));
      if (group === undefined || this.met >= inAll) return "unknown";
      settled.add(group);
      lax[group] = 1;
      const kinder = this.attempt(outlines);
      if (kinder === "lost") return kinder;
      if (kinder === "hopeful") lax[group] = 0;
      else groups = this.groupsByHarm();
    }
  }

  private groupsByHarm(): number[] {
    const harm = (group: number) => (this.fatal[group]! + 1) / (this.tried[group]! + 1);
    return [...this.tried.keys()]
      .filter((group) => this.tried[group])
      .sort((a, b) => harm(a) - harm(b));
  }

  private attempt(outlines: number): Fate {
    if (!this.board.rules.needsOneGroup) return "hopeful";
    this.limit = this.met + Math.min(outlines, MOST_OUTLINES);
    this.seen.clear();
    this.tried.fill(0);
    this.fatal.fill(0);
    this.rooms.load();
    return this.rooms.hasHope() ? this.descend(0) : "lost";
  }

  private descend(depth: number): Fate {
    const { rooms } = this;
    if (rooms.isWon) return "hopeful";
    const saved = this.saved[depth]!;
    saved.set(rooms.state);
    for (const card of rooms.waiting) {
      if (!rooms.canSit(card)) continue;
      rooms.sit(card);
      if (this.seen.add(rooms.state[KEY]!, rooms.state[KEY + 1]!)) {
        if (++this.met >= this.limit) return "unknown";
        const group = rooms.needs[card]!;
        this.tried[group]!++;
        if (!rooms.isGrounded(group) || !rooms.hasHope()) this.fatal[group]!++;
        else {
          const fate = this.descend(depth + 1);
          if (fate !== "lost") return fate;
        }
      }
      rooms.state.set(saved);
    }
    return "lost";
  }
}
