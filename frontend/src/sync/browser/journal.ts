import type { Journal } from "../core/platform";
import type { Draft } from "../core/record";
import { attempt } from "./attempt";
import { decodeDraft, encodeDraft } from "./format";

const PREFIX = "northlight.draft.";

const keyOf = ({ writer, game }: Draft): string => `${PREFIX}${writer}.${game.id}`;

/** The journal, in localStorage: the one place that a closing page can finish writing to. */
export const journal: Journal = {
  read: () =>
    attempt(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .flatMap((key) => decodeDraft(localStorage.getItem(key)) ?? []),
    ) ?? [],

  write: (draft) => attempt(() => localStorage.setItem(keyOf(draft), encodeDraft(draft))),

  remove: (draft) =>
    attempt(() => {
      const kept = decodeDraft(localStorage.getItem(keyOf(draft)));
      const isSame =
        kept?.game.digest === draft.game.digest && kept.game.elapsedMs === draft.game.elapsedMs;
      if (isSame) localStorage.removeItem(keyOf(draft));
    }),
};
