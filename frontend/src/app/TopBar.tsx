import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { FeatureProps } from "../features/props";
import { SyncIndicator } from "../features/saving";
import { dealName, variantName } from "../game/labels";
import { settings } from "../game/settings";
import { siteName } from "../language/site-name";
import { formatDuration } from "../ui/format";
import { IconButton } from "../ui/IconButton";

export function TopBar(props: FeatureProps): JSX.Element {
  return (
    <header class="top-bar">
      <img class="logo" src="/icon.svg" alt={siteName()} />
      <Title {...props} />
      <Counters {...props} />
      {settings.value.hideCounters && <PauseButton {...props} />}
      <SyncIndicator {...props} />
    </header>
  );
}

// Every move changes the game. With `useComputed`, `Title` and `Counter` are rendered again only
// when their own text changes.
function Title({ controller, openScreen }: FeatureProps): JSX.Element {
  const variant = useComputed(
    () => controller.game.value && variantName(controller.game.value),
  ).value;
  const deal = useComputed(() => controller.game.value && dealName(controller.game.value)).value;
  if (!variant) return <h1>{siteName()}</h1>;
  return (
    <h1>
      <button type="button" title={t`How to play`} onClick={() => openScreen("rules")}>
        {variant}
      </button>{" "}
      <small>{deal}</small>
    </h1>
  );
}

function Counters(props: FeatureProps): JSX.Element {
  const { controller } = props;
  const showsScoreAndTime = !settings.value.hideCounters;
  return (
    <dl class="counters">
      {showsScoreAndTime && (
        <Counter
          id="score"
          name={t`Score`}
          read={() => controller.state.value?.position.score ?? 0}
        />
      )}
      <Counter id="moves" name={t`Moves`} read={() => controller.state.value?.moves ?? 0} />
      {showsScoreAndTime && (
        <Counter
          id="time"
          name={
            controller.clock.isIdle.value
              ? t({
                  message: "Paused",
                  context: "under the clock",
                  comment: "Six letters at most.",
                })
              : t`Time`
          }
          read={() => formatDuration(controller.clock.shownMs.value)}
        >
          <PauseButton {...props} />
        </Counter>
      )}
    </dl>
  );
}

/** It lies over the clock, so that it needs almost no room of its own on a narrow phone. */
function PauseButton({ controller, openScreen }: FeatureProps): JSX.Element {
  return (
    <IconButton
      name={t`Pause`}
      icon="pause"
      disabled={!controller.canPlay.value}
      onClick={() => openScreen("pause")}
    />
  );
}

interface CounterProps {
  readonly id: string;
  readonly name: string;
  readonly read: () => string | number;
  readonly children?: ComponentChildren;
}

function Counter({ id, name, read, children }: CounterProps): JSX.Element {
  return (
    <div class={children ? "with-button" : undefined}>
      <dt>{name}</dt>
      <dd data-counter={id} translate={false}>
        {useComputed(read).value}
        {children}
      </dd>
    </div>
  );
}
