import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { FELTS, type Settings, settings, THEMES } from "../../game/settings";
import { backPreview } from "../../table";
import { ANIMATION_SPEEDS, CARD_BACKS } from "../../table/types";
import { RadioGroup, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";
import { LanguageChoice } from "./LanguageChoice";
import "./settings.css";

type Flag = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings];

const SWITCHES: readonly (readonly [flag: Flag, label: string, note?: string])[] = [
  ["largeIndex", t`Large index`, t`Bigger ranks and suits`],
  ["fourColours", t`Four colours`, t`Two warm suits and two dark ones`],
  ["markMovable", t`Mark movable cards`],
  ["autoHome", t`Send safe cards home`, t`Undone with the move that caused them`],
  ["leftHanded", t`Left-handed`],
  ["hideCounters", t`Hide clock and score`],
  ["sound", t`Sounds`],
  ["letterKeys", t`Single-letter keys`, t`H for a hint, N for a new game, ? for the list`],
];

const NAMES = {
  system: t({ message: "System", context: "theme" }),
  light: t({ message: "Light", context: "theme" }),
  dark: t({ message: "Dark", context: "theme" }),
  spruce: t({ message: "Spruce", context: "green felt" }),
  night: t({ message: "Night", context: "blue felt" }),
  fireweed: t({ message: "Fireweed", context: "purple felt" }),
  slate: t({ message: "Slate", context: "grey felt" }),
  aurora: t({ message: "Aurora", context: "card back" }),
  pines: t({ message: "Pines", context: "card back" }),
  nugget: t({ message: "Nugget", context: "card back" }),
  slow: t({ message: "Slow", context: "animation" }),
  normal: t({ message: "Normal", context: "animation" }),
  fast: t({ message: "Fast", context: "animation" }),
  off: t({ message: "Off", context: "animation" }),
};

export function SettingsPanel(props: FeatureProps): JSX.Element {
  const now = settings.value;
  return (
    <Dialog title={t`Settings`}>
      <LanguageChoice {...props} />
      <RadioGroup
        legend={t`Theme`}
        options={THEMES.map((theme) => [theme, NAMES[theme]])}
        value={now.theme}
        onChange={(theme) => settings.update({ theme })}
      />
      <RadioGroup
        legend={t`Felt`}
        look="swatches"
        options={FELTS.map((felt) => [
          felt,
          <>
            <span class="felt felt-swatch" data-felt={felt} />
            {NAMES[felt]}
          </>,
        ])}
        value={now.felt}
        onChange={(felt) => settings.update({ felt })}
      />
      <RadioGroup
        legend={t`Card back`}
        look="swatches"
        options={CARD_BACKS.map((back) => [
          back,
          <>
            <span class="back-swatch" ref={(span) => span?.replaceChildren(backPreview(back))} />
            {NAMES[back]}
          </>,
        ])}
        value={now.back}
        onChange={(back) => settings.update({ back })}
      />
      <RadioGroup
        legend={t`Foundations`}
        options={[
          ["auto", t`Automatic`],
          ["top", t`On top`],
          ["side", t`At the side`],
        ]}
        value={now.foundations}
        onChange={(foundations) => settings.update({ foundations })}
      />
      <RadioGroup
        legend={t`Animation speed`}
        options={ANIMATION_SPEEDS.map((speed) => [speed, NAMES[speed]])}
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
