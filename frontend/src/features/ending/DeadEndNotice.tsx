import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import {
  type DeadEndKind,
  goBackLabel,
  noWayText,
  type WayBack,
  wayBackText,
} from "../../game/advice";
import { showError } from "../../game/errors";
import { newGameChoices } from "../../game/settings";
import { Notice, type NoticeAction } from "../../ui/Notice";
import type { FeatureProps } from "../props";

/**
 * Says that the game cannot go on from here, and offers a way back and the review. Where to go back
 * to is a hint, and is recorded as one, so it is looked for only when the player asks.
 */
export function DeadEndNotice({
  kind,
  ...props
}: FeatureProps & { readonly kind: DeadEndKind }): JSX.Element {
  const { controller, advice, switcher, openReview } = props;
  const game = controller.game.value;
  const close = () => {
    advice.deadEndClosed.value = true;
  };
  const dealWinnable = () => {
    const variant = game?.variant ?? "yukon";
    const choice = newGameChoices.value[variant];
    switcher.deal(variant, choice === "any" ? "winnable" : choice).catch(showError);
  };

  if (kind === "dead deal") {
    return (
      <Notice
        title={t`No way forward`}
        onClose={close}
        actions={[[t`Deal a winnable one`, dealWinnable]]}
      >
        <p>{t`This deal cannot be won: however you play, no card can be turned over.`}</p>
      </Notice>
    );
  }
  const wayBack = advice.wayBack.value;
  const mainAction = (): NoticeAction => {
    if (wayBack.kind === "found")
      return [goBackLabel(wayBack.undos), () => advice.goBack(wayBack.undos)];
    if (wayBack.kind !== "none") return [t`Find a way back`, () => void advice.hint()];
    if (wayBack.proven) return [t`Deal a winnable one`, dealWinnable];
    return [
      t({ message: "Restart", comment: "A button that undoes every move of this game." }),
      () => controller.restart(),
    ];
  };
  return (
    <Notice
      title={kind === "no moves" ? t`No moves left` : t`No way forward`}
      onClose={close}
      actions={[
        mainAction(),
        [t({ message: "Review", context: "verb" }), () => game && openReview(game)],
      ]}
    >
      {kind === "no way forward" && (
        <p class="detail">{t`No moves can turn a card over or win.`}</p>
      )}
      <p class={wayBack.kind === "unasked" ? "note" : undefined}>{describeWayBack(wayBack)}</p>
    </Notice>
  );
}

function describeWayBack(wayBack: WayBack): string {
  switch (wayBack.kind) {
    case "unasked":
      return t`You can go back to where there was another way. That counts as a hint.`;
    case "searching":
      return t`Looking for another way…`;
    case "found":
      return wayBackText(wayBack.undos);
    case "none":
      return wayBack.proven ? noWayText(true) : t`No other way was found.`;
  }
}
