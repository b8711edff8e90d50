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

function Title({ play }: Page): JSX.Element {
  const game = play.game.value;
  if (!game) return <h1>Northlight</h1>;
  return (
    <h1>
      {variantName(game)} <small>{dealName(game)}</small>
    </h1>
  );
}

function Counters({ play }: Page): JSX.Element {
  const state = play.previewed.value ?? play.state.value;
  const shown = !settings.value.hideCounters;
  return (
    <dl class="counters">
      {shown && <Counter name="Score" value={state?.position.score ?? 0} />}
      <Counter name="Moves" value={state?.moves ?? 0} />
      {shown && <Counter name="Time" value={formatDuration(play.clock.shownMs.value)} />}
    </dl>
  );
}

function Counter({ name, value }: { name: string; value: string | number }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-counter={name.toLowerCase()} translate={false}>
        {value}
      </dd>
    </div>
  );
}
