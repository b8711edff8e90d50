/**
 * Finds deals that are proven winnable, and says how hard a deal is. The deals come from the server's
 * catalogue, which is cached on the device. Once the player has been dealt all of those, the page's
 * own solver searches for more.
 */
import { t } from "@lingui/core/macro";
import { computed } from "@preact/signals";
import { byVariant, VARIANT_KEYS, type VariantKey } from "../engine";
import { type Difficulty, SearchUnavailable } from "../search";
import { abortAfter } from "../sync";
import type { GameSpec, SavedGame } from "../sync/library";
import { weekday } from "../ui/dates";
import { retryUntilDone } from "../ui/retry";
import { storedRecord } from "../ui/stored-record";
import { PlayerError } from "./errors";
import { explainSearchFailure, logSearchFailure, searches } from "./searches";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
/** "winnable" means any difficulty. */
export type WantedDifficulty = Difficulty | "winnable";
type Catalogue = Partial<Record<VariantKey, Record<Difficulty, number[]>>>;

/** How long a player who wants a deal waits for the catalogue before the page searches instead. */
const CATALOGUE_WAIT_MS = 2500;
const CATALOGUE_MAX_AGE_MS = 30 * 24 * 3600 * 1000;
const DOWNLOAD_TIMEOUT_MS = 90_000;
/** The dailies' difficulty, from Monday. */
const DIFFICULTY_BY_WEEKDAY: readonly Difficulty[] = [
  "easy",
  "easy",
  "easy",
  "medium",
  "medium",
  "hard",
  "hard",
];

/**
 * The page searches among these deal numbers, far above the catalogue's. It accepts a deal only if
 * its number modulo 3 is the index of its difficulty. Every device can then tell the difficulty of
 * such a game from its number, with no search and nothing more to sync.
 */
const SEARCH_RANGE = { from: 12_000_000, to: 21_000_000 };

/** The difficulty that a deal has if the page's search chose it. Undefined outside the range. */
function difficultyByNumber(deal: number): Difficulty | undefined {
  const isInRange = SEARCH_RANGE.from <= deal && deal < SEARCH_RANGE.to;
  return isInRange ? DIFFICULTIES[deal % DIFFICULTIES.length] : undefined;
}

const cache = storedRecord("northlight.winnable", {
  fetchedAt: 0,
  variants: {} as Catalogue,
  /** Deals, as "variant number", for which `confirmDifficulty` found `difficultyByNumber` right. */
  confirmed: [] as string[],
});

const cachedDeals = (variant: VariantKey, difficulty: Difficulty): number[] =>
  cache.value.variants[variant]?.[difficulty] ?? [];

/** For each variant, a map from the catalogue's deal numbers to their difficulty. */
const catalogueDifficulty = byVariant((variant) =>
  computed(() => {
    const difficulties = new Map<number, Difficulty>();
    for (const difficulty of DIFFICULTIES) {
      for (const deal of cachedDeals(variant, difficulty)) difficulties.set(deal, difficulty);
    }
    return difficulties;
  }),
);

/** A catalogue that an earlier release cached lacks the variants that were added since. */
const isCached = (variant: VariantKey): boolean => cachedDeals(variant, "easy").length > 0;

async function downloadCatalogueIfStale(): Promise<void> {
  const age = Math.abs(Date.now() - cache.value.fetchedAt);
  if (VARIANT_KEYS.every(isCached) && age < CATALOGUE_MAX_AGE_MS) return;
  // A plain fetch: this route needs no session, so a first deal need not wait for one.
  const response = await fetch("/api/v1/winnable/", { signal: abortAfter(DOWNLOAD_TIMEOUT_MS) });
  const { variants }: { variants?: Catalogue } = await response.json();
  if (!variants) throw new Error("The answer is not the catalogue.");
  cache.update({ fetchedAt: Date.now(), variants });
}

/** Brings the cached catalogue up to date, and keeps trying until that succeeds. */
export const refreshCatalogue = (): Promise<void> => retryUntilDone(downloadCatalogueIfStale);

/** Undefined for a deal that is not known to be winnable. */
export function difficultyOf({ variant, deal, kind, date }: GameSpec): Difficulty | undefined {
  if (date !== null) return DIFFICULTY_BY_WEEKDAY[weekday(date)];
  if (kind === "random") return undefined;
  const catalogued = catalogueDifficulty[variant].value.get(deal);
  if (catalogued) return catalogued;
  const isNumberReliable =
    kind === "winnable" || cache.value.confirmed.includes(`${variant} ${deal}`);
  return isNumberReliable ? difficultyByNumber(deal) : undefined;
}

/**
 * A deal in the search range that came by number or link may be one that a friend's page found, or
 * just any number. This rates it, so that its difficulty is shown only if the number is right.
 */
export async function confirmDifficulty(game: GameSpec): Promise<void> {
  const expected = difficultyByNumber(game.deal);
  if (!expected || game.kind !== "numbered" || difficultyOf(game)) return;
  try {
    if ((await searches.rateDeal(game.variant, game.deal)) !== expected) return;
    cache.update({ confirmed: [...cache.value.confirmed, `${game.variant} ${game.deal}`] });
  } catch (error) {
    // The game is playable without its label, so the player is not told.
    logSearchFailure(error);
  }
}

const pickRandom = <T>(items: readonly T[]): T | undefined =>
  items[Math.floor(Math.random() * items.length)];

const dealsAlreadyDealt = (variant: VariantKey, games: readonly SavedGame[]): Set<number> =>
  new Set(games.filter((game) => game.variant === variant).map((game) => game.deal));

/** A variant's landing page lists a few catalogue deals, so that its first deal needs no download. */
function dealsInPageHead(variant: VariantKey): number[] {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name=deals-${variant}]`);
  return meta?.content.split(" ").map(Number) ?? [];
}

/** A deal of the cached catalogue that is new to the player, if there is one. */
export function cachedWinnableDeal(
  variant: VariantKey,
  wanted: WantedDifficulty,
  games: readonly SavedGame[],
): number | undefined {
  const dealt = dealsAlreadyDealt(variant, games);
  const difficulties = wanted === "winnable" ? DIFFICULTIES : [wanted];
  const deals = difficulties.flatMap((difficulty) => cachedDeals(variant, difficulty));
  return pickRandom(deals.filter((deal) => !dealt.has(deal)));
}

/** A winnable deal that is new to the player, from the catalogue or else from a search. */
export async function findWinnableDeal(
  variant: VariantKey,
  wanted: WantedDifficulty,
  games: readonly SavedGame[],
  signal?: AbortSignal,
): Promise<number> {
  const dealt = dealsAlreadyDealt(variant, games);
  if (!isCached(variant)) {
    // The listed deals have no known difficulty, so they serve only when any difficulty will do.
    const listed = pickRandom(dealsInPageHead(variant).filter((deal) => !dealt.has(deal)));
    if (listed && wanted === "winnable") return listed;
    const timeout = new Promise((resolve) => setTimeout(resolve, CATALOGUE_WAIT_MS));
    // If the download fails, the search below takes its place.
    await Promise.race([downloadCatalogueIfStale().catch(() => {}), timeout]);
  }
  const cached = cachedWinnableDeal(variant, wanted, games);
  if (cached !== undefined) return cached;

  const difficulty = wanted === "winnable" ? (pickRandom(DIFFICULTIES) as Difficulty) : wanted;
  for (;;) {
    const found = await searchForDeal(variant, difficulty, signal);
    // A search that began near the end of the range may have run past it.
    if (difficultyByNumber(found) && !dealt.has(found)) return found;
  }
}

/** From a random start in the range, tries each number that would stand for `difficulty`. */
async function searchForDeal(
  variant: VariantKey,
  difficulty: Difficulty,
  signal?: AbortSignal,
): Promise<number> {
  // The range starts at a multiple of `step`, so every number tried has the difficulty's remainder.
  const step = DIFFICULTIES.length;
  const steps = Math.floor((Math.random() * (SEARCH_RANGE.to - SEARCH_RANGE.from)) / step);
  const first = SEARCH_RANGE.from + step * steps + DIFFICULTIES.indexOf(difficulty);
  try {
    return await searches.findDeal(variant, difficulty, first, step, signal);
  } catch (error) {
    signal?.throwIfAborted();
    const reason = explainSearchFailure(error);
    throw new PlayerError(
      error instanceof SearchUnavailable
        ? t`Winnable deals have not been downloaded yet. Until you are online, choose “Any deal”.`
        : reason,
    );
  }
}
