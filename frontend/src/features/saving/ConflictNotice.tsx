import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { dealName, variantName } from "../../game/labels";
import { outranks } from "../../sync/branches";
import { isWonGame } from "../../sync/core/record";
import type { Conflict } from "../../sync/library";
import { Notice } from "../../ui/Notice";
import type { FeatureProps } from "../props";

function outcomeOf({ branch, other, source, isResolvedElsewhere }: Conflict): string {
  if (isResolvedElsewhere) {
    return t`You chose on another device which moves to go on with. The other moves stay in History.`;
  }
  const counted = outranks(branch, other) ? branch : other;
  if (isWonGame(branch) && isWonGame(other)) {
    // The kinds differ when one is a daily that was started on its day, and the other was late.
    return branch.kind === other.kind
      ? t`It was won twice. The earlier win counts, and the other stays in History.`
      : t`It was won twice. The win that was on time counts, and the other stays in History.`;
  }
  if (!isWonGame(counted))
    return t`History shows both ways that it went, and the game counts once.`;
  if (source === "file")
    return t`The win counts. The other moves stay in History, and do not count.`;
  return counted === branch
    ? t`Your win here counts as you played it. The other moves stay in History, and do not count.`
    : t`It was won elsewhere, and that counts. Your moves here stay in History, and do not count.`;
}

/** Tells of a conflict that leaves nothing to choose, because one branch is won or given up. */
export function ConflictNotice({
  library,
  openScreen,
  conflict,
}: FeatureProps & { conflict: Conflict }): JSX.Element {
  const close = () => void library.sync.resolveConflict(conflict);
  const showHistory = () => {
    close();
    openScreen("history");
  };
  return (
    <Notice
      title={t`A game was played in two places`}
      actions={[[t`See both`, showHistory]]}
      onClose={close}
    >
      <p class="note">{`${variantName(conflict.branch)} · ${dealName(conflict.branch)}`}</p>
      <p>{outcomeOf(conflict)}</p>
    </Notice>
  );
}
