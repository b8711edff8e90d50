import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { place } from "../../game/place";
import { Toast } from "../../ui/Toast";
import type { FeatureProps } from "../props";

/** The way back to a game that was given up. It lasts until the next one's first move. */
export function GivenUp({ library, play, dealer }: FeatureProps): JSX.Element | null {
  const game = library.get(place.value.givenUp);
  if (game?.summary.status !== "resigned" || play.game.value?.summary.played) return null;
  return (
    <Toast
      text={t`Game given up.`}
      action={{ label: t`Bring it back`, run: () => dealer.resume(game.id) }}
      onClose={() => place.update({ givenUp: "" })}
    />
  );
}
