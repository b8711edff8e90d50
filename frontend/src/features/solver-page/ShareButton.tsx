import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { gameName } from "../../language/games";
import { IconButton } from "../../ui/IconButton";
import { shareLink, shareMessage } from "../../ui/share";
import type { PositionHistory } from "./position-history";

interface Props {
  readonly positionHistory: PositionHistory;
  readonly onMessage: (message: string) => void;
}

export function ShareButton({ positionHistory, onMessage }: Props): JSX.Element {
  async function share(): Promise<void> {
    const game = gameName(positionHistory.board.value.variant.key);
    onMessage(shareMessage(await shareLink(game, `/solver${positionHistory.hash}`)));
  }
  return <IconButton name={t`Share this position`} icon="share" onClick={share} />;
}
