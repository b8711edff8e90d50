import type { Journal } from "../core/platform";
import type { GameDraft } from "../core/record";
import { decodeDraft, encodeDraft } from "./format";
import { ignoringErrors } from "./ignoring-errors";

const PREFIX = "northlight.draft.";

const keyOf = ({ writer, game }: GameDraft): string => `${PREFIX}${writer}.${game.id}`;

/**
 * The journal is in localStorage, the only storage that a closing page can finish writing to. An
 * entry that cannot be read is left in place, since a tab of a later release may have written it.
 */
export const journal: Journal = {
  read: () =>
    ignoringErrors(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .flatMap((key) => decodeDraft(localStorage.getItem(key)) ?? []),
    ) ?? [],

  write(draft) {
    try {
      localStorage.setItem(keyOf(draft), encodeDraft(draft));
      return true;
    } catch {
      return false;
    }
  },

  remove: (draft) =>
    ignoringErrors(() => {
      const stored = decodeDraft(localStorage.getItem(keyOf(draft)))?.game;
      const isSame =
        stored?.digest === draft.game.digest && stored.elapsedMs === draft.game.elapsedMs;
      if (isSame) localStorage.removeItem(keyOf(draft));
    }),
};
