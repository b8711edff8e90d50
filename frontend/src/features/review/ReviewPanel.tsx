import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Position } from "../../engine";
import { logHelp } from "../../game/help-log";
import { backToLabel, describeMove } from "../../game/move-text";
import { searches, startPosition } from "../../game/searches";
import { isWin } from "../../game/statistics";
import type { LosingMove, MoveMark, Review } from "../../search";
import type { SavedGame } from "../../sync/library";
import type { Annotations } from "../../table";
import { formatPercent } from "../../ui/format";
import { IconButton } from "../../ui/IconButton";
import { pushPanel } from "../../ui/panels";
import { PracticeBoard, PracticePanel, RetryButton, useSearch } from "../practice";
import type { FeatureProps } from "../props";
import { type Course, courseOf, puzzlesOf, review as reviewOf } from "./course";
import { Graph } from "./Graph";
import { Puzzles } from "./Puzzles";
import {
  betterText,
  decidingText,
  endTitle,
  luckText,
  markText,
  moveTitle,
  signed,
  summary,
  totals,
  whyText,
} from "./words";
import "./review.css";

const NOT_BEGUN: Review = { moves: [], end: 0, phase: "graph", progress: 0 };

export function ReviewPanel({
  game,
  ...props
}: FeatureProps & { readonly game: SavedGame }): JSX.Element {
  const { library, switcher, controller } = props;
  const course = useMemo(() => courseOf(game), [game]);
  const { length } = course.line;
  const won = isWin(game);
  // A won game ends on an empty table, so it opens on the deal.
  const [at, setAt] = useState(won ? 0 : length);
  const [askings, setAskings] = useState(0);

  const {
    value: review = NOT_BEGUN,
    error,
    retry,
  } = useSearch<Review>((signal, report) => reviewOf(course, signal, report), [course]);
  const hasBegun = review.moves.length > 0;
  useEffect(() => void (hasBegun && logHelp(library, game.id, "hint")), [hasBegun]);
  const findDeciding = async (signal: AbortSignal) => {
    const found = await searches.findLosingMove(startPosition(game), course.line, signal);
    logHelp(library, game.id, "peek");
    setAt((shown) => found?.move ?? shown);
    return found;
  };
  const solver = useSearch(askings > 0 ? findDeciding : null, [askings]);
  const deciding = solver.value;
  const isAsking = askings > 0 && deciding === undefined && !solver.error;
  const whereLost = () => {
    if (deciding !== undefined) setAt(deciding?.move ?? at);
    else if (!isAsking) setAskings(askings + 1);
  };
  const isAtDeciding = deciding !== undefined && (deciding?.move ?? at) === at;

  const goBack = () => {
    switcher.resume(game.id);
    controller.backTo(at);
  };
  const tryAgain = () => {
    const isWanted = (mark: MoveMark, place: number) =>
      place === at || (place > at && mark === "mistake");
    const puzzles = puzzlesOf(course, review, isWanted);
    pushPanel({
      view: <Puzzles title={t({ message: "Try again", context: "puzzle" })} puzzles={puzzles} />,
    });
  };

  const position = course.positions[at] as Position;
  const sketch = sketchAt(course, review, at, isAtDeciding ? deciding : null);
  const isDone = review.phase === "done";
  return (
    <PracticePanel
      title={t`Review`}
      class="review"
      board={<PracticeBoard position={position} step={at} sketch={sketch} />}
    >
      <p class="summary" role="status">
        {error ?? (isDone ? summary(review, won) : t`Looking through your moves…`)}
      </p>
      <div class="graph-row">
        <IconButton
          name={t`Previous move`}
          icon="left"
          disabled={at === 0}
          onClick={() => setAt(at - 1)}
        />
        <Graph review={review} length={length} at={at} onChange={setAt} />
        <IconButton
          name={t`Next move`}
          icon="right"
          disabled={at === length}
          onClick={() => setAt(at + 1)}
        />
      </div>
      <Legend review={review} isRunning={!isDone && !error} at={at} onChange={setAt} />
      <div class="said" aria-live="polite">
        <MoveNote course={course} review={review} at={at} />
        {isAtDeciding && <p class="deciding">{decidingText(deciding, review)}</p>}
        {solver.error && <p class="error">{solver.error}</p>}
        {!won && isDone && at === length && askings === 0 && (
          <p class="note">
            {t`Only the solver, which sees face-down cards, knows where a game was lost. A win with its help sets no record.`}
          </p>
        )}
      </div>
      <div class="row fill actions">
        {error && <RetryButton onClick={retry} />}
        {!error && review.moves[at]?.mark && (
          <button type="button" class="button primary" onClick={tryAgain}>
            {t({ message: "Try again", context: "puzzle" })}
          </button>
        )}
        {!won && at < length && library.get(game.id) && (
          <button type="button" class="button" onClick={goBack}>
            {backToLabel(at)}
          </button>
        )}
        {!won && isDone && at === length && !isAtDeciding && (
          <button type="button" class="button" aria-disabled={isAsking} onClick={whereLost}>
            {t({ message: "Where was it lost?", comment: "“It” is the game." })}
          </button>
        )}
      </div>
    </PracticePanel>
  );
}

function sketchAt(
  { line }: Course,
  review: Review,
  at: number,
  deciding: LosingMove | null,
): Annotations {
  const isUnlucky = deciding && "column" in deciding && !review.moves[at]?.mark;
  const [better] = review.moves[at]?.better ?? [];
  return { played: line[at], better, exposed: isUnlucky ? deciding : undefined };
}

interface LegendProps {
  readonly isRunning: boolean;
  readonly review: Review;
  readonly at: number;
  readonly onChange: (at: number) => void;
}

/** The graph's two colours with their sums, and a way to each marked move. */
function Legend({ review, isRunning, at, onChange }: LegendProps): JSX.Element {
  const { cost, luck } = totals(review);
  return (
    <>
      <dl class="totals">
        <div class="loss">
          <dt>
            {t({ message: "Your moves", comment: "Short. Beside what the player’s moves cost." })}
          </dt>
          <dd>{signed(-cost)}</dd>
        </div>
        <div class="luck">
          <dt>{t({ message: "The cards", comment: "Short. Beside what luck gave or took." })}</dt>
          <dd>{signed(luck)}</dd>
        </div>
      </dl>
      <div class="marks">
        {review.moves.map(
          ({ mark }, place) =>
            mark && (
              <button
                key={place}
                type="button"
                class={mark}
                aria-pressed={place === at}
                onClick={() => onChange(place)}
              >
                {markText(mark, place + 1)}
              </button>
            ),
        )}
        {isRunning && <progress aria-label={t`Reviewing`} value={review.progress} />}
      </div>
    </>
  );
}

function MoveNote({
  course,
  review,
  at,
}: {
  course: Course;
  review: Review;
  at: number;
}): JSX.Element {
  const [position, move] = [course.positions[at] as Position, course.line[at]];
  const judged = review.moves[at];
  const chance = judged?.chance ?? (review.phase === "graph" ? null : review.end);
  const title = move ? moveTitle(at + 1, judged) : endTitle(at);
  return (
    <>
      <h3>
        {title}{" "}
        <span class="note">
          {t({
            message: `${{ chance: formatPercent(chance) }} to win`,
            comment: "The chance of winning, as in “40% to win”.",
          })}
        </span>
      </h3>
      {move && (
        <p class="played">
          {t({
            message: `${{ move: describeMove(position, move) }}.`,
            comment: "Only ends a move’s description with a full stop.",
          })}{" "}
          {judged && (judged.why ? whyText(judged.why) : luckText(judged))}
        </p>
      )}
      {judged?.mark && judged.better[0] && (
        <p class="better">{betterText(position, judged.better[0])}</p>
      )}
    </>
  );
}
