import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { difficultyName } from "../../game/labels";
import {
  computeStatistics,
  countedGames,
  filterByScope,
  type StatsScope,
} from "../../game/statistics";
import { DIFFICULTIES, difficultyOf } from "../../game/winnable";
import { gameTitle } from "../../language/games";
import { Dialog } from "../../ui/Dialog";
import { DownloadProgress } from "../../ui/DownloadProgress";
import { Icon } from "../../ui/Icon";
import type { FeatureProps } from "../props";
import { ActivityChart } from "./ActivityChart";
import { Breakdown } from "./Breakdown";
import { Filters, type GameFilter, listedVariants } from "./Filters";
import { Overview } from "./Overview";
import { Records } from "./Records";
import { Reset } from "./Reset";
import { TimesChart } from "./TimesChart";
import { TrendChart } from "./TrendChart";
import "./stats.css";

const dealOptions = () =>
  [
    [
      "all",
      t({
        message: "All",
        context: "kind of deal",
        comment: "One of five tabs across a phone: as short as can be.",
      }),
    ],
    [
      "random",
      t({
        message: "Random",
        context: "kind of deal",
        comment: "One of five tabs across a phone: as short as can be.",
      }),
    ],
    [
      "winnable",
      t({
        message: "Winnable",
        context: "kind of deal",
        comment: "One of five tabs across a phone: as short as can be.",
      }),
    ],
    [
      "daily",
      t({
        message: "Daily",
        context: "kind of deal",
        comment: "One of five tabs across a phone: as short as can be.",
      }),
    ],
    [
      "numbered",
      t({
        message: "By number",
        context: "kind of deal",
        comment: "One of five tabs across a phone: as short as can be.",
      }),
    ],
  ] as const;

export function StatsPanel({ library, openScreen }: FeatureProps): JSX.Element {
  const [filter, setFilter] = useState<GameFilter<StatsScope["deals"]>>({
    variant: "all",
    tab: "all",
  });
  const { variant, tab: deals } = filter;
  const all = useComputed(() => countedGames(library.all(), library.statsSince.value)).value;
  const games = filterByScope(all, { variant, deals });
  const figures = computeStatistics(games);
  return (
    <Dialog title={t`Statistics`} class="stats" wide>
      <DownloadProgress here={library.all().length} missing={library.sync.missingCount.value} />
      <Filters
        games={library.all()}
        legend={t({ message: "Deals", context: "noun" })}
        tabs={dealOptions()}
        value={filter}
        onChange={setFilter}
      />
      <Overview figures={figures} />
      <div class="pair">
        <TrendChart games={games} />
        <TimesChart games={games} />
      </div>
      <ActivityChart games={games} />
      <Records figures={figures} />
      <div class="pair">
        <Breakdown
          title={t`By variant`}
          rows={listedVariants(library.all()).map((key) => [
            gameTitle(key),
            filterByScope(all, { variant: key, deals }),
          ])}
        />
        <Breakdown
          title={t`By difficulty`}
          rows={DIFFICULTIES.map((level) => [
            difficultyName(level),
            games.filter((game) => difficultyOf(game) === level),
          ])}
        />
      </div>
      <div class="row foot">
        <button type="button" class="button" onClick={() => openScreen("history")}>
          <Icon name="history" />
          {t`History`}
        </button>
        <Reset library={library} />
      </div>
    </Dialog>
  );
}
