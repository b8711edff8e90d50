import type { JSX } from "preact";
import { FELTS, type Settings, settings, THEMES } from "../../game/settings";
import { backPreview } from "../../table";
import { BACKS, SPEEDS } from "../../table/types";
import { Choice, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { titled } from "../../ui/format";
import "./settings.css";

type Flag = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings];

const SWITCHES: readonly (readonly [flag: Flag, label: string, note?: string])[] = [
  ["largeIndex", "Large index", "Bigger ranks and suits"],
  ["fourColours", "Four colours", "Two warm suits and two dark ones"],
  ["markMovable", "Mark movable cards"],
  ["autoHome", "Send safe cards home", "Undone with the move that caused them"],
  ["leftHanded", "Left-handed"],
  ["hideCounters", "Hide clock and score"],
  ["sound", "Sounds"],
  ["letterKeys", "Single-letter keys", "H for a hint, N for a new game, ? for the list"],
];

export function SettingsPanel(): JSX.Element {
  const now = settings.value;
  return (
    <Dialog title="Settings">
      <Choice
        legend="Theme"
        options={THEMES.map((theme) => [theme, titled(theme)])}
        value={now.theme}
        onChange={(theme) => settings.update({ theme })}
      />
      <Choice
        legend="Felt"
        look="swatches"
        options={FELTS.map((felt) => [
          felt,
          <>
            <span class="felt felt-swatch" data-felt={felt} />
            {titled(felt)}
          </>,
        ])}
        value={now.felt}
        onChange={(felt) => settings.update({ felt })}
      />
      <Choice
        legend="Card back"
        look="swatches"
        options={BACKS.map((back) => [
          back,
          <>
            <span class="back-swatch" ref={(span) => span?.replaceChildren(backPreview(back))} />
            {titled(back)}
          </>,
        ])}
        value={now.back}
        onChange={(back) => settings.update({ back })}
      />
      <Choice
        legend="Foundations"
        options={[
          ["auto", "Automatic"],
          ["top", "On top"],
          ["side", "At the side"],
        ]}
        value={now.foundations}
        onChange={(foundations) => settings.update({ foundations })}
      />
      <Choice
        legend="Animation speed"
        options={SPEEDS.map((speed) => [speed, titled(speed)])}
        value={now.speed}
        onChange={(speed) => settings.update({ speed })}
      />
      <div class="stack tight">
        {SWITCHES.map(([flag, label, note]) => (
          <Switch
            key={flag}
            label={label}
            note={note}
            checked={now[flag]}
            onChange={(checked) => settings.update({ [flag]: checked })}
          />
        ))}
      </div>
    </Dialog>
  );
}
