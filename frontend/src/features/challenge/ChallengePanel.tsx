import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { friendChallenge, gameToCompare } from "../../game/challenges";
import { variantAndDealName } from "../../game/labels";
import { gameMessage, messageAbout } from "../../game/sharing";
import { siteName } from "../../language/site-name";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";
import { BothResults } from "./BothResults";
import { ShareResultButton } from "./ShareResultButton";
import { WatchButton } from "./WatchButton";

interface Props extends FeatureProps {
  /** By default, the game on the table. */
  readonly gameId?: string;
}

/** Both results of a challenge, at any point of the player's game. */
export function ChallengePanel({ gameId, library, controller, advice }: Props): JSX.Element {
  const onTable = controller.game.value;
  const opened = gameId === undefined ? onTable : library.get(gameId);
  const challenge = opened && friendChallenge(opened, library.all());
  const title = t`A challenge from a friend`;
  // Another tab may delete the game, or another device replace it, while this panel is open.
  if (!opened || !challenge) return <Dialog title={title}>{null}</Dialog>;

  const game = gameToCompare(opened, library.all());
  const isStuck = game.id === onTable?.id && advice.deadEnd.value !== null;
  const hasEnded = isStuck || game.summary.status !== "playing";
  // Watching counts as help in the game being played, even if an earlier win is the one compared.
  const gameToLogHelpIn = opened.summary.played ? opened : game;
  return (
    <Dialog title={title} class="challenge">
      <p class="note">{variantAndDealName(game)}</p>
      <BothResults game={game} isStuck={isStuck} friend={challenge.result} />
      <div class="row fill">
        <WatchButton challenge={challenge} game={gameToLogHelpIn} library={library} />
        {hasEnded && (
          <ShareResultButton
            label={t`Share your result`}
            isPrimary={isWonGame(game)}
            message={() => (isWonGame(game) ? gameMessage(game, library.all()) : lossMessage(game))}
          />
        )}
      </div>
    </Dialog>
  );
}

/** Only a win can be checked by the rules, so a loss is sent as text with a plain link. */
function lossMessage(game: SavedGame) {
  const { moves } = game.summary;
  return messageAbout(game, [
    `${siteName()}: ${variantAndDealName(game)}`,
    t`You beat me: I stopped after ${plural(moves, { one: "# move", other: "# moves" })}.`,
  ]);
}
