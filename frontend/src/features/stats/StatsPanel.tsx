import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { VARIANT_KEYS, VARIANTS } from "../../engine";
import { countedGames, figuresOf, type Scope, within } from "../../game/count";
import { DIFFICULTIES, difficultyOf } from "../../game/winnable";
import { Arriving } from "../../ui/Arriving";
import { Dialog } from "../../ui/Dialog";
import { titled } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import type { Page } from "../page";
import { ActivityChart } from "./ActivityChart";
import { Breakdown } from "./Breakdown";
import { type Filter, Filters } from "./Filters";
import { Overview } from "./Overview";
import { Records } from "./Records";
import { Reset } from "./Reset";
import { TimesChart } from "./TimesChart";
import { TrendChart } from "./TrendChart";
import "./stats.css";

const DEAL_OPTIONS = [
  ["all", "All"],
  ["random", "Random"],
  ["winnable", "Winnable"],
  ["daily", "Daily"],
  ["numbered", "Numbered"],
] as const;

export function StatsPanel({ library, open }: Page): JSX.Element {
  const [filter, setFilter] = useState<Filter<Scope["deals"]>>({ variant: "all", tab: "all" });
  const { variant, tab: deals } = filter;
  const all = useComputed(() => countedGames(library.all(), library.statsSince.value)).value;
  const games = within(all, { variant, deals });
  const figures = figuresOf(games);
  return (
    <Dialog title="Statistics" class="stats" wide>
      <Arriving here={library.all().length} missing={library.sync.missing.value} />
      <Filters legend="Deals" tabs={DEAL_OPTIONS} value={filter} onChange={setFilter} />
      <Overview figures={figures} />
      <div class="pair">
        <TrendChart games={games} />
        <TimesChart games={games} />
      </div>
      <ActivityChart games={games} />
      <Records figures={figures} />
      <div class="pair">
        <Breakdown
          title="By variant"
          rows={VARIANT_KEYS.map((key) => [
            VARIANTS[key].title,
            within(all, { variant: key, deals }),
          ])}
        />
        <Breakdown
          title="By difficulty"
          rows={DIFFICULTIES.map((level) => [
            titled(level),
            games.filter((game) => difficultyOf(game) === level),
          ])}
        />
      </div>
      <div class="row foot">
        <button type="button" class="button" onClick={() => open("history")}>
          <Icon name="history" />
          History
        </button>
        <Reset library={library} />
      </div>
    </Dialog>
  );
}
