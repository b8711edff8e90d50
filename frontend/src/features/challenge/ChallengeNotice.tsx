import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { gameToCompare, isOwnChallenge, readReceived } from "../../game/challenges";
import { type ReceivedChallenge, updateChallenge } from "../../game/received-challenges";
import { winText } from "../../game/result";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import { Notice } from "../../ui/Notice";
import { openUnaskedPanel } from "../../ui/panels";
import type { FeatureProps } from "../props";
import { ChallengePanel } from "./ChallengePanel";

interface Props extends FeatureProps {
  readonly game: SavedGame;
  readonly received: ReceivedChallenge;
}

/**
 * Says what a link has just brought, until the player closes it or makes a move. A player who has
 * already won the deal is shown both results instead.
 */
export function ChallengeNotice({ game, received, ...props }: Props): JSX.Element | null {
  const games = props.library.all();
  const challenge = readReceived(game, received);
  const isOwn = challenge !== null && isOwnChallenge(challenge, game, games);
  const isAnswered = challenge !== null && !isOwn && isWonGame(gameToCompare(game, games));
  const [movesAtArrival] = useState(game.summary.moves);
  const hasMoved = game.summary.moves !== movesAtArrival;
  const close = () => updateChallenge({ ...received, isNew: false });

  useLayoutEffect(() => {
    if (isAnswered || hasMoved) close();
    if (!isAnswered) return;
    const view = <ChallengePanel {...props} gameId={game.id} />;
    openUnaskedPanel({ view, waitsForOtherPanels: true });
  }, [isAnswered, hasMoved]);

  if (isAnswered) return null;
  if (!challenge) {
    return (
      <Notice title={t`The result in this link could not be read`} onClose={close}>
        <p>{t`The link may have been cut short. You can still play the deal.`}</p>
      </Notice>
    );
  }
  return (
    <Notice title={isOwn ? t`This is your own link` : t`A challenge from a friend`} onClose={close}>
      <p>{winText(challenge.result)}</p>
      {!isOwn && <p class="note">{t`You have the same cards. Can you do better?`}</p>}
    </Notice>
  );
}
