import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Page } from "../features/page";
import { SyncIndicator } from "../features/saving";
import { dealName, variantName } from "../game/names";
import { settings } from "../game/settings";
import { formatDuration } from "../ui/format";

export function TopBar(page: Page): JSX.Element {
  return (
    <header class="top-bar">
      <img class="logo" src="/icon.svg" alt="Northlight" />
      <Title {...page} />
      <Counters {...page} />
      <SyncIndicator {...page} />
    </header>
  );
}

// A move changes the game and its state, but few of these words, so each follows only its own.
function Title({ play }: Page): JSX.Element {
  const variant = useComputed(() => play.game.value && variantName(play.game.value)).value;
  const deal = useComputed(() => play.game.value && dealName(play.game.value)).value;
  if (!variant) return <h1>Northlight</h1>;
  return (
    <h1>
      {variant} <small>{deal}</small>
    </h1>
  );
}

function Counters({ play }: Page): JSX.Element {
  const shown = !settings.value.hideCounters;
  return (
    <dl class="counters">
      {shown && <Counter name="Score" read={() => play.state.value?.position.score ?? 0} />}
      <Counter name="Moves" read={() => play.state.value?.moves ?? 0} />
      {shown && <Counter name="Time" read={() => formatDuration(play.clock.shownMs.value)} />}
    </dl>
  );
}

function Counter({ name, read }: { name: string; read: () => string | number }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-counter={name.toLowerCase()} translate={false}>
        {useComputed(read).value}
      </dd>
    </div>
  );
}
