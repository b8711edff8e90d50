/**
 * Deals that are proven winnable, and how hard each is. They come from the catalogue, which is kept
 * on the device, and once a player has met all of those, from the page's own solver.
 */
import { t } from "@lingui/core/macro";
import { computed } from "@preact/signals";
import { byVariant, VARIANT_KEYS, type VariantKey } from "../engine";
import { type Difficulty, SearchUnavailable } from "../search";
import { abortAfter } from "../sync";
import type { GameSpec, SavedGame } from "../sync/library";
import { weekday } from "../ui/dates";
import { storedRecord } from "../ui/storedRecord";
import { PlayerError } from "./errors";
import { explainSearchFailure, logSearchFailure, searches } from "./searches";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type WantedDifficulty = Difficulty | "winnable";
type Catalogue = Partial<Record<VariantKey, Record<Difficulty, number[]>>>;

const CATALOGUE_WAIT_MS = 2500;
const REFRESH_MS = 30 * 24 * 3600 * 1000;
const PATIENCE_MS = 90_000;
/** The dailies' difficulty, from Monday. */
const WEEK: readonly Difficulty[] = ["easy", "easy", "easy", "medium", "medium", "hard", "hard"];
/**
 * The page looks for deals in this range, far above the catalogue's, and takes only one whose
 * number modulo 3 names its difficulty. That is then known wherever the game goes, with no search.
 */
const FOUND = { from: 12_000_000, to: 21_000_000 };
const claimOf = (deal: number): Difficulty | undefined =>
  FOUND.from <= deal && deal < FOUND.to ? DIFFICULTIES[deal % 3] : undefined;

const kept = storedRecord("northlight.winnable", {
  fetchedAt: 0,
  variants: {} as Catalogue,
  /** Deals of that range that were opened by number, and are what their number claims. */
  confirmed: [] as string[],
});

const catalogued = byVariant((variant) =>
  computed(() => {
    const known = new Map<number, Difficulty>();
    for (const difficulty of DIFFICULTIES) {
      for (const deal of kept.value.variants[variant]?.[difficulty] ?? [])
        known.set(deal, difficulty);
    }
    return known;
  }),
);

/** What an earlier release kept lacks the games added since. */
const isKept = (variant: VariantKey): boolean =>
  Boolean(kept.value.variants[variant]?.easy?.length);

export async function refreshCatalogue(): Promise<void> {
  if (VARIANT_KEYS.every(isKept) && Math.abs(Date.now() - kept.value.fetchedAt) < REFRESH_MS)
    return;
  try {
    // It needs no session, so a first deal that waits for it does not wait for the sync code too.
    const response = await fetch("/api/v1/winnable/", { signal: abortAfter(PATIENCE_MS) });
    const { variants }: { variants?: Catalogue } = await response.json();
    if (!variants) throw new Error("The answer is not the catalogue.");
    kept.update({ fetchedAt: Date.now(), variants });
  } catch {
    addEventListener("online", refreshCatalogue, { once: true });
  }
}

/** Undefined for a deal that is not known to be winnable. */
export function difficultyOf({ variant, deal, kind, date }: GameSpec): Difficulty | undefined {
  if (date !== null) return WEEK[weekday(date)];
  if (kind === "random") return undefined;
  const isFound = kind === "winnable" || kept.value.confirmed.includes(`${variant} ${deal}`);
  return catalogued[variant].value.get(deal) ?? (isFound ? claimOf(deal) : undefined);
}

/** Checks the claim of a deal that came by number or link, as one that another page found may. */
export async function confirmDifficulty(game: GameSpec): Promise<void> {
  const claim = claimOf(game.deal);
  if (!claim || game.kind !== "numbered" || difficultyOf(game)) return;
  const rated = searches.rateDeal(game.variant, game.deal);
  if (claim !== (await rated.catch(logSearchFailure))) return;
  kept.update({ confirmed: [...kept.value.confirmed, `${game.variant} ${game.deal}`] });
}

const oneOf = <T>(all: readonly T[]): T | undefined => all[Math.floor(Math.random() * all.length)];

const dealsMet = (variant: VariantKey, games: readonly SavedGame[]): Set<number> =>
  new Set(games.filter((game) => game.variant === variant).map((game) => game.deal));

/** The few of the catalogue that come with a game's own page. */
function servedDeals(variant: VariantKey): number[] {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name=deals-${variant}]`);
  return meta?.content.split(" ").map(Number) ?? [];
}

/** A deal of the catalogue that the player has not met, if the device has one. */
export function cachedWinnableDeal(
  variant: VariantKey,
  wanted: WantedDifficulty,
  games: readonly SavedGame[],
): number | undefined {
  const met = dealsMet(variant, games);
  const shelves = wanted === "winnable" ? DIFFICULTIES : [wanted];
  const deals = shelves.flatMap((difficulty) => kept.value.variants[variant]?.[difficulty] ?? []);
  return oneOf(deals.filter((deal) => !met.has(deal)));
}

/** A proven deal that the player has not met. */
export async function findWinnableDeal(
  variant: VariantKey,
  wanted: WantedDifficulty,
  games: readonly SavedGame[],
  signal?: AbortSignal,
): Promise<number> {
  const met = dealsMet(variant, games);
  if (!isKept(variant)) {
    const served = oneOf(servedDeals(variant).filter((deal) => !met.has(deal)));
    if (served && wanted === "winnable") return served;
    const late = new Promise((resolve) => setTimeout(resolve, CATALOGUE_WAIT_MS));
    await Promise.race([refreshCatalogue(), late]);
  }
  const difficulty = wanted === "winnable" ? (oneOf(DIFFICULTIES) as Difficulty) : wanted;
  let deal = cachedWinnableDeal(variant, wanted, games);
  while (deal === undefined || met.has(deal)) {
    const triple = Math.floor((Math.random() * (FOUND.to - FOUND.from)) / 3);
    const from = FOUND.from + 3 * triple + DIFFICULTIES.indexOf(difficulty);
    const search = searches.findDeal(variant, difficulty, from, 3, signal);
    const found = await search.catch((error) => {
      signal?.throwIfAborted();
      const reason = explainSearchFailure(error);
      throw new PlayerError(
        error instanceof SearchUnavailable
          ? t`Winnable deals need one visit online. Any deal can be played now.`
          : reason,
      );
    });
    deal = claimOf(found) && found;
  }
  return deal;
}
