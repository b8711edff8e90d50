import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { FeatureProps } from "../features/props";
import { SyncIndicator } from "../features/saving";
import { dealName, variantName } from "../game/labels";
import { settings } from "../game/settings";
import { siteName } from "../language/site-name";
import { formatDuration } from "../ui/format";

export function TopBar(props: FeatureProps): JSX.Element {
  return (
    <header class="top-bar">
      <img class="logo" src="/icon.svg" alt={siteName()} />
      <Title {...props} />
      <Counters {...props} />
      <SyncIndicator {...props} />
    </header>
  );
}

// Every move changes the game. With `useComputed`, `Title` and `Counter` are rendered again only
// when their own text changes.
function Title({ controller }: FeatureProps): JSX.Element {
  const variant = useComputed(
    () => controller.game.value && variantName(controller.game.value),
  ).value;
  const deal = useComputed(() => controller.game.value && dealName(controller.game.value)).value;
  if (!variant) return <h1>{siteName()}</h1>;
  return (
    <h1>
      {variant} <small>{deal}</small>
    </h1>
  );
}

function Counters({ controller }: FeatureProps): JSX.Element {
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
          name={t`Time`}
          read={() => formatDuration(controller.clock.shownMs.value)}
        />
      )}
    </dl>
  );
}

interface CounterProps {
  readonly id: string;
  readonly name: string;
  readonly read: () => string | number;
}

function Counter({ id, name, read }: CounterProps): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-counter={id} translate={false}>
        {useComputed(read).value}
      </dd>
    </div>
  );
}
