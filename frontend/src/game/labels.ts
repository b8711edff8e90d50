/** Short texts that name a game, its deal and its difficulty. */
import { t } from "@lingui/core/macro";
import { gameName } from "../language/games";
import type { Difficulty } from "../search";
import type { GameSpec } from "../sync/library";
import { formatDay } from "../ui/dates";
import { difficultyOf } from "./winnable";

/** The variant's name where space is short. */
export const variantName = ({ variant }: GameSpec): string => gameName(variant);

export const difficultyName = (difficulty: Difficulty): string =>
  ({ easy: t`Easy`, medium: t`Medium`, hard: t`Hard` })[difficulty];

/** "Deal 7", "Hard · 101654" or "Daily, 2 Mar 2026 · Easy". */
export function dealName(game: GameSpec): string {
  const { kind, date, deal } = game;
  const known = difficultyOf(game);
  const difficulty = known && difficultyName(known);
  if (date === null && kind === "winnable") return `${difficulty ?? t`Winnable`} · ${deal}`;
  const name = date === null ? t`Deal ${deal}` : t`Daily, ${{ date: formatDay(date, "medium") }}`;
  return difficulty ? `${name} · ${difficulty}` : name;
}

/** "Russian · Deal 7" */
export const variantAndDealName = (game: GameSpec): string =>
  `${variantName(game)} · ${dealName(game)}`;

/** The label of the button that leads back to a game in progress. */
export const backToGameLabel = ({ date }: GameSpec): string =>
  date === null ? t`Back to your game` : t`Back to the daily`;
