import type { JSX } from "preact";
import { SyncIndicator } from "../features/saving/SyncIndicator";
import { dealName, variantName } from "../game/names";
import { settings } from "../game/settings";
import { formatDuration } from "../ui/format";
import type { App } from "./app";

interface Props {
  readonly app: App;
}

export function TopBar({ app }: Props): JSX.Element {
  return (
    <header class="top-bar">
      <img class="logo" src="/icon.svg" alt="Northlight" />
      <Title app={app} />
      <Counters app={app} />
      <SyncIndicator library={app.library} actions={app} />
    </header>
  );
}

function Title({ app }: Props): JSX.Element {
  const game = app.play.game.value;
  if (!game) return <h1>Northlight</h1>;
  return (
    <h1>
      {variantName(game)} <small>{dealName(game)}</small>
    </h1>
  );
}

function Counters({ app }: Props): JSX.Element {
  const state = app.play.previewed.value ?? app.play.state.value;
  const shown = !settings.value.hideCounters;
  return (
    <dl class="counters">
      {shown && <Counter name="Score" value={state?.position.score ?? 0} />}
      <Counter name="Moves" value={state?.moves ?? 0} />
      {shown && <Counter name="Time" value={formatDuration(app.play.clock.shownMs.value)} />}
    </dl>
  );
}

function Counter({ name, value }: { name: string; value: string | number }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-counter={name.toLowerCase()}>{value}</dd>
    </div>
  );
}
