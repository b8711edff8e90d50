import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { dealName, variantName } from "../../game/labels";
import { isWin } from "../../game/statistics";
import { outranks } from "../../sync/branches";
import type { Conflict } from "../../sync/library";
import { Notice } from "../../ui/Notice";
import type { FeatureProps } from "../props";

function outcomeOf({ branch: line, other, source }: Conflict): string {
  const stands = outranks(line, other) ? line : other;
  if (isWin(line) && isWin(other)) {
    return line.kind === other.kind
      ? t`It was won twice. The earlier win counts, and the other stays in History.`
      : t`It was won twice. The win that was on time counts, and the other stays in History.`;
  }
  if (!isWin(stands)) return t`Both lines are in History, and the game counts once.`;
  if (source === "file") return t`The win counts. The other line stays in History, uncounted.`;
  return stands === line
    ? t`Your win here counts as you played it. The other line stays in History, uncounted.`
    : t`It was won elsewhere, and that counts. Your moves here stay in History, uncounted.`;
}

/** Tells of two lines between which there is nothing to choose. */
export function ConflictNotice({
  library,
  openScreen,
  parting,
}: FeatureProps & { parting: Conflict }): JSX.Element {
  const close = () => void library.sync.resolveConflict(parting);
  const show = () => {
    close();
    openScreen("history");
  };
  return (
    <Notice
      title={t`A game was played in two places`}
      actions={[[t`See both`, show]]}
      onClose={close}
    >
      <p class="note">{`${variantName(parting.branch)} · ${dealName(parting.branch)}`}</p>
      <p>{outcomeOf(parting)}</p>
    </Notice>
  );
}
