import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { FELTS, type Settings, settings, THEMES } from "../../game/settings";
import { backPreview } from "../../table";
import { ANIMATION_SPEEDS, CARD_BACKS } from "../../table/types";
import { RadioGroup, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { hasKeyboard } from "../../ui/keyboard-presence";
import type { FeatureProps } from "../props";
import { LanguageChoice } from "./LanguageChoice";
import "./settings.css";

type BooleanSetting = {
  [K in keyof Settings]: Settings[K] extends boolean ? K : never;
}[keyof Settings];

const SWITCHES: readonly (readonly [setting: BooleanSetting, label: string, note?: string])[] = [
  [
    "largeIndex",
    t({
      message: "Large numbers",
      comment: "A setting: larger ranks and suits in the cards’ corners.",
    }),
    t`Makes the corners of the cards easier to read`,
  ],
  [
    "fourColours",
    t`Four colours`,
    t`Diamonds are orange and clubs are green. They still count as red and black.`,
  ],
  ["markMovable", t`Mark movable cards`],
  [
    "autoHome",
    t`Send safe cards home`,
    t`Cards that the columns no longer need go to the foundations by themselves`,
  ],
  ["leftHanded", t`Left-handed`],
  ["hideCounters", t`Hide clock and score`],
  ["sound", t`Sounds`],
  [
    "letterKeys",
    t`Single-letter keys`,
    t`H for a hint, N for a new game, P to pause, ? for the list`,
  ],
];

const OPTION_LABELS = {
  system: t({ message: "Automatic", context: "theme" }),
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
  const current = settings.value;
  const switches = SWITCHES.filter(([setting]) => setting !== "letterKeys" || hasKeyboard.value);
  return (
    <Dialog title={t`Settings`}>
      <LanguageChoice {...props} />
      <RadioGroup
        legend={t`Light or dark`}
        options={THEMES.map((theme) => [theme, OPTION_LABELS[theme]])}
        value={current.theme}
        onChange={(theme) => settings.update({ theme })}
      />
      <RadioGroup
        legend={t`Table colour`}
        look="swatches"
        options={FELTS.map((felt) => [
          felt,
          <>
            <span class="felt felt-swatch" data-felt={felt} />
            {OPTION_LABELS[felt]}
          </>,
        ])}
        value={current.felt}
        onChange={(felt) => settings.update({ felt })}
      />
      <RadioGroup
        legend={t`Card back`}
        look="swatches"
        options={CARD_BACKS.map((back) => [
          back,
          <>
            <span class="back-swatch" ref={(span) => span?.replaceChildren(backPreview(back))} />
            {OPTION_LABELS[back]}
          </>,
        ])}
        value={current.back}
        onChange={(back) => settings.update({ back })}
      />
      <RadioGroup
        legend={t`Where the foundations go`}
        options={[
          ["auto", t`Automatic`],
          ["top", t`On top`],
          ["side", t`At the side`],
        ]}
        value={current.foundations}
        onChange={(foundations) => settings.update({ foundations })}
      />
      <RadioGroup
        legend={t`Animation speed`}
        options={ANIMATION_SPEEDS.map((speed) => [speed, OPTION_LABELS[speed]])}
        value={current.speed}
        onChange={(speed) => settings.update({ speed })}
      />
      <div class="stack tight">
        {switches.map(([setting, label, note]) => (
          <Switch
            key={setting}
            label={label}
            note={note}
            checked={current[setting]}
            onChange={(checked) => settings.update({ [setting]: checked })}
          />
        ))}
      </div>
    </Dialog>
  );
}
