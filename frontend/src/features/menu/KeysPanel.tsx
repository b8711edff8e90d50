import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import "./menu.css";

const COMMAND = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "Cmd" : "Ctrl";

const KEYS = [
  ["Arrows", "Left and right between piles, up and down along a column"],
  ["Enter", "Play the card. If several places take it, choose one with the arrows, then Enter"],
  ["Escape", "Put the cards back, or close a panel"],
  ["H", "Hint"],
  [`${COMMAND}+Z`, "Undo"],
  [`${COMMAND}+Shift+Z`, "Redo"],
  ["N", "New game"],
  ["Space", "Finish game, when it is offered"],
  ["?", "This list"],
];

export function KeysPanel(): JSX.Element {
  return (
    <Dialog title="Keys">
      <dl class="keys">
        {KEYS.map(([key, effect]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <p class="note">Single-letter keys can be turned off in Settings.</p>
    </Dialog>
  );
}
