import type { Journal } from "../core/platform";
import type { GameDraft } from "../core/record";
import { decodeDraft, encodeDraft } from "./format";
import { ignoringErrors } from "./ignoring-errors";

const PREFIX = "northlight.draft.";

const keyOf = ({ writer, game }: GameDraft): string => `${PREFIX}${writer}.${game.id}`;

/** The journal, in localStorage: the one place that a closing page can finish writing to. */
export const journal: Journal = {
  read: () =>
    ignoringErrors(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .flatMap((key) => decodeDraft(localStorage.getItem(key)) ?? []),
    ) ?? [],

  write: (draft) => ignoringErrors(() => localStorage.setItem(keyOf(draft), encodeDraft(draft))),

  remove: (draft) =>
    ignoringErrors(() => {
      const kept = decodeDraft(localStorage.getItem(keyOf(draft)));
      const isSame =
        kept?.game.digest === draft.game.digest && kept.game.elapsedMs === draft.game.elapsedMs;
      if (isSame) localStorage.removeItem(keyOf(draft));
    }),
};
