import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { gameName } from "../../language/games";
import { IconButton } from "../../ui/IconButton";
import { shareLink, shareMessage } from "../../ui/share";
import type { PositionHistory } from "./position-history";

interface Props {
  readonly bench: PositionHistory;
  readonly onSaid: (words: string) => void;
}

export function ShareButton({ bench, onSaid }: Props): JSX.Element {
  async function share(): Promise<void> {
    const game = gameName(bench.board.value.variant.key);
    onSaid(shareMessage(await shareLink(game, `/solver${bench.hash}`)));
  }
  return <IconButton name={t`Share this position`} icon="share" onClick={share} />;
}
