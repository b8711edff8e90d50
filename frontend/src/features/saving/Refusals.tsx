import type { JSX } from "preact";
import { VARIANTS } from "../../engine";
import type { HeldGame, SyncControls } from "../../sync/library";
import { counted } from "../../ui/format";
import { Notice } from "../../ui/Notice";

interface Props {
  readonly games: readonly HeldGame[];
  readonly sync: SyncControls;
  readonly onClose: () => void;
}

export function Refusals({ games, sync, onClose }: Props): JSX.Element {
  const [first] = games as [HeldGame];
  return (
    <Notice
      title={`The server refused ${counted(games.length, "game")}`}
      actions={[
        ["Try again", () => void sync.answerRefusals("retry")],
        ["Keep here only", () => void sync.answerRefusals("accept")],
      ]}
      onClose={onClose}
    >
      <p>
        {VARIANTS[first.variant].title}, deal {first.deal}: {first.refusal?.detail}
      </p>
      <p class="note">Nothing is lost from this device, and your other games are still sent.</p>
    </Notice>
  );
}
