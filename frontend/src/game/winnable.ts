/** The catalogue of proven deals, kept on the device so that one can be dealt offline. */

import type { VariantKey } from "../engine";
import { request } from "../sync";
import type { SavedGame } from "../sync/library";
import { remembered } from "../ui/remembered";
import { Problem } from "./problems";
import type { DealChoice } from "./settings";

type Difficulty = Exclude<DealChoice, "any">;
type Catalogue = Partial<Record<VariantKey, Record<Difficulty, number[]>>>;

const REFRESH_MS = 30 * 24 * 3600 * 1000;

const kept = remembered("northlight.winnable", { fetchedAt: 0, variants: {} as Catalogue });

export async function keepWinnableDeals(): Promise<void> {
  if (Math.abs(Date.now() - kept.value.fetchedAt) < REFRESH_MS) return;
  try {
    const { variants } = await request<{ variants: Catalogue }>("GET", "winnable/");
    kept.update({ fetchedAt: Date.now(), variants });
  } catch {
    addEventListener("online", keepWinnableDeals, { once: true });
  }
}

/** A proven deal that is on the device, by preference one that the player has not met. */
export function keptWinnableDeal(
  variant: VariantKey,
  difficulty: Difficulty,
  games: readonly SavedGame[],
): number | undefined {
  const deals = kept.value.variants[variant]?.[difficulty] ?? [];
  const met = new Set(games.filter((game) => game.variant === variant).map((game) => game.deal));
  const fresh = deals.filter((deal) => !met.has(deal));
  const pool = fresh.length ? fresh : deals;
  return pool[Math.floor(Math.random() * pool.length)];
}

/** The same, fetching the catalogue if need be. */
export async function winnableDeal(
  ...wanted: Parameters<typeof keptWinnableDeal>
): Promise<number> {
  if (!kept.value.fetchedAt) await keepWinnableDeals();
  const deal = keptWinnableDeal(...wanted);
  if (!deal) throw new Problem("Winnable deals need one visit online. Any deal can be played now.");
  return deal;
}
