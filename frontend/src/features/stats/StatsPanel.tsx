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
import { toChartGame } from "./chart-games";
import { mostPlayedVariant } from "./comparison";
import { Filters, type GameFilter, listedVariants } from "./Filters";
import { Progress } from "./Progress";
import { Records } from "./Records";
import { Reset } from "./Reset";
import { StatsOverview } from "./StatsOverview";
import { TimesChart } from "./TimesChart";
import { TrendChart } from "./TrendChart";
import "./stats.css";

const dealOptions = () =>
  [
    ["all", t({ message: "All deals", comment: "Every kind of deal. Half a phone’s width." })],
    ["random", t({ message: "Random", context: "kind of deal" })],
    ["winnable", t({ message: "Winnable", context: "kind of deal" })],
    ["daily", t({ message: "Daily", context: "kind of deal" })],
    ["numbered", t({ message: "By deal number", context: "kind of deal" })],
  ] as const;

export function StatsPanel(page: FeatureProps): JSX.Element {
  const { library, openScreen } = page;
  const all = useComputed(() => countedGames(library.all(), library.statsSince.value)).value;
  const variants = useComputed(() => listedVariants(library.all())).value;
  const favourite = mostPlayedVariant(all);
  // Until the player chooses, the filter follows the games, which may still be downloading.
  const [chosen, setChosen] = useState<GameFilter<StatsScope["deals"]>>();
  const filter = chosen ?? { variant: favourite ?? "all", category: "all" };
  const { variant, category: deals } = filter;
  const ofEveryVariant = filterByScope(all, { variant: "all", deals });
  const games = filterByScope(ofEveryVariant, { variant, deals });
  const figures = computeStatistics(games);
  // The variants differ too much to be compared together, so progress is about one of them.
  const comparedGames =
    variant === "all"
      ? filterByScope(games, { variant: mostPlayedVariant(games) ?? "all", deals })
      : games;
  const chartGamesOfEveryVariant = ofEveryVariant.map(toChartGame);
  const chartGames = chartGamesOfEveryVariant.filter(
    (game) => variant === "all" || game.variant === variant,
  );
  return (
    <Dialog title={t`Statistics`} class="stats" wide>
      <DownloadProgress here={library.all().length} missing={library.sync.missingCount.value} />
      <Filters
        variants={variants}
        categoryLabel={t({ message: "Deals", context: "noun" })}
        categories={dealOptions()}
        value={filter}
        onChange={setChosen}
      />
      <Progress key={`${variant} ${deals}`} page={page} games={comparedGames} />
      <StatsOverview figures={figures} />
      <div class="pair">
        <TrendChart games={chartGames} />
        <TimesChart games={chartGames} />
      </div>
      <ActivityChart games={chartGames} />
      <Records figures={figures} />
      <div class="pair">
        <Breakdown
          title={t`By kind of game`}
          games={chartGamesOfEveryVariant}
          groupOf={(game) => game.variant}
          rows={variants.map((key) => [key, gameTitle(key)])}
        />
        <Breakdown
          title={t`By difficulty`}
          games={chartGames}
          groupOf={difficultyOf}
          rows={DIFFICULTIES.map((level) => [level, difficultyName(level)])}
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
