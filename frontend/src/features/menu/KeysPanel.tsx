import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import "./menu.css";

const IS_APPLE = /Mac|iPad|iPhone/.test(navigator.userAgent);

/** Lists the keys that app/shortcuts.ts and table/keyboard.ts handle. */
export function KeysPanel(): JSX.Element {
  const command = IS_APPLE ? "Cmd" : t({ message: "Ctrl", context: "keyboard" });
  const shift = t({ message: "Shift", context: "keyboard" });
  return (
    <Dialog title={t({ message: "Keyboard shortcuts", context: "keyboard" })}>
      <dl class="keys" tabIndex={0}>
        <KeyRow
          name={t({ message: "Arrows", context: "keyboard" })}
          effect={t`Left and right between piles, up and down along a column`}
        />
        <KeyRow
          name={t({ message: "Enter", context: "keyboard" })}
          effect={t`Play the card. If several places take it, choose one with the arrows, then Enter`}
        />
        <KeyRow
          name={t({ message: "Escape", context: "keyboard" })}
          effect={t`Put the cards back, or close a window`}
        />
        <KeyRow name="H" effect={t`Hint`} />
        <KeyRow name={`${command}+Z`} effect={t`Undo`} />
        <KeyRow name={`${command}+${shift}+Z`} effect={t`Redo`} />
        <KeyRow name="N" effect={t`New game`} />
        <KeyRow name="P" effect={t`Pause`} />
        <KeyRow
          name={t({ message: "Space", context: "keyboard" })}
          effect={t`Finish game, when it is offered`}
        />
        <KeyRow name="?" effect={t`This list`} />
      </dl>
      <p class="note">{t`Single-letter keys can be turned off in Settings.`}</p>
    </Dialog>
  );
}

function KeyRow({ name, effect }: { name: string; effect: string }): JSX.Element {
  return (
    <div>
      <dt>
        <kbd>{name}</kbd>
      </dt>
      <dd>{effect}</dd>
    </div>
  );
}
