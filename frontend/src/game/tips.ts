/** Which variants the player no longer needs the first game's tip for. */

import { effect } from "@preact/signals";
import type { VariantKey } from "../engine";
import type { GameLibrary } from "../sync/library";
import type { GameController } from "./controller";
import { resumeState } from "./resume-state";

/** A player who has made this many moves in one game no longer needs that variant's tip. */
const MOVES_TO_DROP_TIP = 3;

const seenBesidesYukon = (): string[] => resumeState.value.otherTipsSeen.split(" ").filter(Boolean);

export const isTipSeen = (variant: VariantKey): boolean =>
  variant === "yukon" ? resumeState.value.tipSeen : seenBesidesYukon().includes(variant);

export const isAnyTipSeen = (): boolean => isTipSeen("yukon") || seenBesidesYukon().length > 0;

export function markTipSeen(variant: VariantKey): void {
  if (isTipSeen(variant)) return;
  const otherTipsSeen = [...seenBesidesYukon(), variant].join(" ");
  resumeState.update(variant === "yukon" ? { tipSeen: true } : { otherTipsSeen });
}

/** Drops the tip of each variant that the player has played, on any device. */
export function dropTipsOncePlayed(library: GameLibrary, controller: GameController): void {
  effect(() => {
    // The whole history is read only while a tip is due.
    const onTable = controller.game.value;
    if (!onTable || isTipSeen(onTable.variant)) return;
    const played = library.all().filter((game) => game.summary.moves >= MOVES_TO_DROP_TIP);
    for (const variant of new Set(played.map((game) => game.variant))) markTipSeen(variant);
  });
}
