// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import type { SearchBoard } from "../core/board";
import { PLACES } from "../core/rules";
import { VisitedSet } from "../core/visited-set";
import { AbstractGame, STATE_HASH, STATE_SIZE } from "./abstract-game";

/** A hopeful position can be won in the kinder game, or its rules have none. That proves nothing. */
export type ProofResult = "lost" | "hopeful" | "unknown";
const MAX_POSITIONS = 100_000;

/** Proves that no line wins from a board, by trying every order of seats in the game of `Rooms`. */
export class LossProver {
  /** How many outlines the last proof met. */
  visited = 0;
  private readonly rooms: AbstractGame;
  private readonly seen = new VisitedSet(MAX_POSITIONS);
  private readonly saved = Array.from({ length: 105 }, () => new Int32Array(STATE_SIZE));
  /** By group: how many seats were tried, and how many of those lost the game at once. */
  private readonly tried = new Int32Array(PLACES);
  private readonly fatal = new Int32Array(PLACES);
  private limit = 0;

  constructor(private readonly board: SearchBoard) {
    this.rooms = new AbstractGame(board);
  }

  /** One attempt, with no group lax. */
  prove(outlines: number): ProofResult {
    this.visited = 0;
    this.rooms.unlimited.fill(0);
    return this.attempt(outlines);
  }

  /**
   * A loss usually turns on a few groups, and making the rest lax shrinks its proof enormously. So
   * this makes one more lax at a time, the most harmless first, unless that lets a win through. Each
   * attempt may meet so many outlines, and all of them together about `inAll`.
   */
  proveWithUnlimitedGroups(outlines: number, inAll: number): ProofResult {
    const { unlimited: lax } = this.rooms;
    const fate = this.prove(Math.min(outlines, inAll));
    if (fate !== "unknown") return fate;
    const settled = new Set<number>();
    for (let groups = this.groupsByHarm(); ; ) {
      const group = groups.find((candidate) => !settled.has(candidate));
      if (group === undefined || this.visited >= inAll) return "unknown";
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

  private attempt(outlines: number): ProofResult {
    if (!this.board.rules.hasOneParentGroup) return "hopeful";
    this.limit = this.visited + Math.min(outlines, MAX_POSITIONS);
    this.seen.clear();
    this.tried.fill(0);
    this.fatal.fill(0);
    this.rooms.load();
    return this.rooms.isWonIfUnlimited() ? this.descend(0) : "lost";
  }

  private descend(depth: number): ProofResult {
    const { rooms } = this;
    if (rooms.isWon) return "hopeful";
    const saved = this.saved[depth]!;
    saved.set(rooms.state);
    for (const card of rooms.waiting) {
      if (!rooms.canBuild(card)) continue;
      rooms.build(card);
      if (this.seen.add(rooms.state[STATE_HASH]!, rooms.state[STATE_HASH + 1]!)) {
        if (++this.visited >= this.limit) return "unknown";
        const group = rooms.needs[card]!;
        this.tried[group]!++;
        if (!rooms.isGrounded(group) || !rooms.isWonIfUnlimited()) this.fatal[group]!++;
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
