// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * Proves that a position is lost, by a depth-first search of every order in which the cards can be
 * built in the `AbstractGame`. The server's counterpart is games/solver/kernel/loss_prover.py.
 */
import type { SearchBoard } from "../core/board";
import { PLACES } from "../core/rules";
import { VisitedSet } from "../core/visited-set";
import { AbstractGame, STATE_HASH, STATE_SIZE } from "./abstract-game";

/**
 * Only `lost` says anything about the real position. `unprovable` means that the abstract game can
 * be won, or does not apply to these rules, so more effort would not help. `unknown` means that the
 * budget ran out.
 */
export type ProofResult = "lost" | "unprovable" | "unknown";
const MAX_POSITIONS = 100_000;

/** Works on the position that its board holds when it is called. */
export class LossProver {
  /** How many abstract positions the last proof visited. */
  visited = 0;
  private readonly game: AbstractGame;
  private readonly visitedSet = new VisitedSet(MAX_POSITIONS);
  /** By depth: the state to go back to. Each level builds one of at most 104 cards. */
  private readonly saved = Array.from({ length: 105 }, () => new Int32Array(STATE_SIZE));
  /** By parent group: how many builds were tried, and how many of those lost the game at once. */
  private readonly tried = new Int32Array(PLACES);
  private readonly fatal = new Int32Array(PLACES);
  /** The value of `visited` at which the current attempt gives up. */
  private limit = 0;

  constructor(private readonly board: SearchBoard) {
    this.game = new AbstractGame(board);
  }

  /** One attempt, with no parent group unlimited, that may visit `budget` abstract positions. */
  prove(budget: number): ProofResult {
    this.visited = 0;
    this.game.unlimited.fill(0);
    return this.attempt(budget);
  }

  /**
   * A loss usually depends on a few groups, and making the others unlimited shrinks its proof
   * enormously. So this makes one more group unlimited at a time, starting with those that least
   * often led to a loss, and undoes that if it allows a win. Each attempt may visit `budget`
   * abstract positions, and all of them together about `totalBudget`.
   */
  proveWithUnlimitedGroups(budget: number, totalBudget: number): ProofResult {
    const { unlimited } = this.game;
    const result = this.prove(Math.min(budget, totalBudget));
    if (result !== "unknown") return result;
    const triedGroups = new Set<number>();
    for (let groups = this.groupsByHarm(); ; ) {
      const group = groups.find((candidate) => !triedGroups.has(candidate));
      if (group === undefined || this.visited >= totalBudget) return "unknown";
      triedGroups.add(group);
      unlimited[group] = 1;
      const easier = this.attempt(budget);
      if (easier === "lost") return easier;
      if (easier === "unprovable") unlimited[group] = 0;
      else groups = this.groupsByHarm();
    }
  }

  /** The parent groups that the last attempt built on. Those that least often lost come first. */
  private groupsByHarm(): number[] {
    const harm = (group: number) => (this.fatal[group]! + 1) / (this.tried[group]! + 1);
    return [...this.tried.keys()]
      .filter((group) => this.tried[group])
      .sort((a, b) => harm(a) - harm(b));
  }

  private attempt(budget: number): ProofResult {
    if (!this.board.rules.hasOneParentGroup) return "unprovable";
    this.limit = this.visited + Math.min(budget, MAX_POSITIONS);
    this.visitedSet.clear();
    this.tried.fill(0);
    this.fatal.fill(0);
    this.game.load();
    return this.game.isWonIfUnlimited() ? this.descend(0) : "lost";
  }

  private descend(depth: number): ProofResult {
    const { game } = this;
    if (game.isWon) return "unprovable";
    const saved = this.saved[depth]!;
    saved.set(game.state);
    for (const card of game.unbuiltCards) {
      if (!game.canBuild(card)) continue;
      game.build(card);
      if (this.visitedSet.add(game.state[STATE_HASH]!, game.state[STATE_HASH + 1]!)) {
        if (++this.visited >= this.limit) return "unknown";
        const group = game.parentGroup[card]!;
        this.tried[group]!++;
        if (!game.isGrounded(group) || !game.isWonIfUnlimited()) this.fatal[group]!++;
        else {
          const result = this.descend(depth + 1);
          if (result !== "lost") return result;
        }
      }
      game.state.set(saved);
    }
    return "lost";
  }
}
