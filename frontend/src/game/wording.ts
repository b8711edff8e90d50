/** What a hint says. It comes with the adviser, since no hint can be given without that. */
import { plural, t } from "@lingui/core/macro";
import type { Plan } from "../search";
import { sayOfPosition } from "../ui/messages";
import { describeReason } from "./words";

/** Each time that it has been `asked` before in this position, the next plan has its turn. */
export function sayPlan(plans: readonly Plan[], asked: number, open: () => void): void {
  const rank = asked % plans.length;
  const { moves, reason } = plans[rank] as Plan;
  const words = describeReason(reason);
  const isOnlyOne = asked > 0 && plans.length === 1;
  sayOfPosition(
    rank > 0 ? t`Next best: ${words}` : isOnlyOne ? t`Nothing else is as good: ${words}` : words,
    moves.length > 1 ? { label: t`Plan`, run: open } : undefined,
  );
}

export function sayBack(far: number, goBack: () => void): void {
  sayOfPosition(
    plural(far, {
      one: "There was another way # move ago.",
      other: "There was another way # moves ago.",
    }),
    { label: t`Go back`, run: goBack },
  );
}

export function sayNone(proven: boolean): void {
  sayOfPosition(
    proven
      ? t`The cards seen so far show that this deal cannot be won.`
      : t`No useful move in sight.`,
  );
}
