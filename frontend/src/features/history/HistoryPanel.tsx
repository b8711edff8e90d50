import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { filterByScope } from "../../game/statistics";
import type { SavedGame } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { DownloadProgress } from "../../ui/DownloadProgress";
import { Icon } from "../../ui/Icon";
import { pushPanel } from "../../ui/panels";
import type { FeatureProps } from "../props";
import { Filters, type GameFilter, listedVariants } from "../stats";
import { GameDialog } from "./GameDialog";
import { GameList } from "./GameList";
import { filterByResult, historyOf, type ResultFilter, undecidedGames } from "./listing";
import { PAGE_SIZE, Pager } from "./Pager";
import { useDeadEnds } from "./useDeadEnds";
import "./history.css";

const resultOptions = (): [ResultFilter, string][] => [
  ["all", t({ message: "All results", comment: "Won, lost or unfinished. Half a phone’s width." })],
  ["won", t({ message: "Won", context: "list of games" })],
  ["playing", t({ message: "Unfinished", context: "list of games" })],
  ["lost", t({ message: "Lost", context: "list of games" })],
];

export function HistoryPanel(props: FeatureProps): JSX.Element {
  const { library } = props;
  const [filter, setFilter] = useState<GameFilter<ResultFilter>>({
    variant: "all",
    category: "all",
  });
  const [requestedStart, setRequestedStart] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const all = useComputed(() => historyOf(library.all())).value;
  const { variant, category: result } = filter;
  const ofVariant = useMemo(() => filterByScope(all, { variant, deals: "all" }), [all, variant]);
  const checks = useDeadEnds(undecidedGames(ofVariant, result));
  const games = filterByResult(ofVariant, result, checks);
  const isListComplete =
    !checks.firstUnchecked && (all.length > 0 || library.sync.missingCount.value === 0);
  const start = requestedStart < games.length ? requestedStart : 0;
  const open = (game: SavedGame) => pushPanel({ view: <GameDialog {...props} opened={game} /> });

  const moveTo = (index: number) => {
    setRequestedStart(index);
    list.current?.scrollTo(0, 0);
  };
  const changeFilter = (next: GameFilter<ResultFilter>) => {
    setFilter(next);
    moveTo(0);
  };

  return (
    <Dialog title={t`History`} class="history" wide>
      <DownloadProgress here={library.all().length} missing={library.sync.missingCount.value} />
      <Filters
        variants={listedVariants(all)}
        categoryLabel={t`Result`}
        categories={resultOptions()}
        value={filter}
        onChange={changeFilter}
      />
      <div class="games" ref={list}>
        <GameList games={games.slice(start, start + PAGE_SIZE)} onOpen={open} />
        {games.length === 0 && isListComplete && (
          <div class="no-games">
            <Icon name="history" />
            <h3>{all.length ? t`No games match your choice` : t`No games yet`}</h3>
            <p class="note">
              {t`Each game appears here from its first move, to resume, play afresh or watch again.`}
            </p>
          </div>
        )}
      </div>
      {games.length > PAGE_SIZE && <Pager games={games} start={start} onMove={moveTo} />}
    </Dialog>
  );
}
