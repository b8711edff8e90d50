import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { DeadEndKind as Kind } from "../../game/advice";
import { showError } from "../../game/errors";
import { newGameChoices } from "../../game/settings";
import { Notice } from "../../ui/Notice";
import type { FeatureProps } from "../props";

/** Says that the game cannot go on from here, and offers what the player can do about it. */
export function DeadEndNotice({
  kind,
  ...props
}: FeatureProps & { readonly kind: Kind }): JSX.Element {
  const { controller, advice, switcher, openScreen, openReview } = props;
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
        actions={[
          [t`Deal a winnable one`, dealWinnable],
          [t`New`, () => openScreen("new")],
        ]}
      >
        <p>{t`This deal cannot be won: no way of playing it turns a card over.`}</p>
      </Notice>
    );
  }
  return (
    <Notice
      title={kind === "no moves" ? t`No moves left` : t`No way forward`}
      onClose={close}
      actions={[
        [t`Undo`, () => controller.undo()],
        [t`Restart`, () => controller.restart()],
        [t({ message: "Review", context: "verb" }), () => game && openReview(game)],
        [t`New`, () => openScreen("new")],
      ]}
    >
      {kind === "no way forward" && <p class="detail">{t`Every move left leads nowhere.`}</p>}
      <p class="note">{t`Hint looks for a place to go back to.`}</p>
    </Notice>
  );
}
