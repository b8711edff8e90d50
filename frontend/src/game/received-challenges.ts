/**
 * Stores the challenges that have arrived in links, as the text that followed "#". Reading that
 * text is left to challenge-code.ts, which the first download does not include.
 */
import { storedRecord } from "../ui/stored-record";

const MAX_CHALLENGES = 200;
/** The value of `lossShownAt` until a loss has been compared with the challenge. */
export const NEVER_SHOWN = -1;

/** These field names are the stored format: see docs/challenges.md. */
export interface ReceivedChallenge {
  /** The path of the deal's link, as `dealPath` writes it. */
  readonly path: string;
  /** What followed "#" in the link. It may be damaged. */
  readonly code: string;
  /** True until the player has been told what the link holds. */
  readonly isNew: boolean;
  /** How many moves and undos the player had made when a loss was last compared with it. */
  readonly lossShownAt: number;
}

const store = storedRecord("northlight.challenges", { received: [] as ReceivedChallenge[] });

const isWellFormed = (entry: Partial<ReceivedChallenge> | null): boolean =>
  typeof entry?.path === "string" && typeof entry.code === "string";

function allChallenges(): ReceivedChallenge[] {
  const { received } = store.value;
  return Array.isArray(received) ? received.filter(isWellFormed) : [];
}

const isSameLink = (a: ReceivedChallenge, b: ReceivedChallenge): boolean =>
  a.path === b.path && a.code === b.code;

const allExcept = (challenge: ReceivedChallenge): ReceivedChallenge[] =>
  allChallenges().filter((other) => !isSameLink(other, challenge));

/** The challenges that have arrived for one deal, the latest first. */
export const challengesAt = (path: string): ReceivedChallenge[] =>
  allChallenges().filter((challenge) => challenge.path === path);

export function receiveChallenge(path: string, code: string): void {
  const challenge = { path, code, isNew: true, lossShownAt: NEVER_SHOWN };
  // An earlier link to this deal is no longer news, but is kept in case this one is damaged.
  const others = allExcept(challenge).map((other) =>
    other.path === path ? { ...other, isNew: false } : other,
  );
  store.update({ received: [challenge, ...others].slice(0, MAX_CHALLENGES) });
}

/** Replaces the stored challenge that has the same link. */
export function updateChallenge(challenge: ReceivedChallenge): void {
  const received = allChallenges().map((other) =>
    isSameLink(other, challenge) ? challenge : other,
  );
  store.update({ received });
}
