import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { gameName } from "../../language/games";
import type { SavedGame } from "../../sync/library";
import { RetryButton } from "../practice";
import type { FeatureProps } from "../props";
import { ComparisonTable } from "./ComparisonTable";
import { commonestMistake } from "./commonest-mistake";
import {
  answerOf,
  comparePeriods,
  FEWEST_GAMES_TO_COMPARE,
  MOST_HINTS_IN_TIMED_WIN,
  type ProgressAnswer,
  periodsOf,
} from "./comparison";
import { MistakeCard } from "./MistakeCard";
import { RoomFor } from "./RoomFor";
import { useAnalyses } from "./useAnalyses";
import "./progress.css";

const answerTexts = (): Record<ProgressAnswer, string> => ({
  better: t`Yes, you are getting better.`,
  worse: t`Not lately: you did better before.`,
  mixed: t`Better in some ways, worse in others.`,
  unclear: t`No clear change so far.`,
});

function gamesNeededText(finished: number): string {
  const more = FEWEST_GAMES_TO_COMPARE - finished;
  return finished === 0
    ? t`Finish ${plural(more, { one: "# game", other: "# games" })} to find out.`
    : t`Finish ${plural(more, { one: "# more game", other: "# more games" })} to find out.`;
}

const leftOutText = (games: number): string =>
  plural(games, {
    one: "Accuracy and mistakes leave out # game in which you had too few choices of your own.",
    other: "Accuracy and mistakes leave out # games in which you had too few choices of your own.",
  });

const timedWinsText = (hints: number): string =>
  t`Time to win is the average of your wins that used no solver and at most ${plural(hints, { one: "# hint", other: "# hints" })}.`;

interface Props {
  readonly page: FeatureProps;
  /** Counted games of one variant, in the order of `countedGames`. */
  readonly games: readonly SavedGame[];
}

/** "Am I getting better?", and the player's commonest mistake. Give each filter its own `key`. */
export function Progress({ page, games }: Props): JSX.Element {
  const variant = games[0]?.variant;
  const periods = periodsOf(games);
  const { earlier, recent } = periods;
  const compared = [...earlier, ...recent];
  const { analyses, done, error, retry } = useAnalyses(page.library, compared);

  // If the results are not there at once, room is kept for them, so that nothing moves when they come.
  const hadToWait = useRef(false);
  if (!analyses) hadToWait.current = true;

  const comparison = comparePeriods(periods, analyses ?? new Map());
  const hasEnoughGames = earlier.length > 0;
  const answer = analyses && hasEnoughGames ? answerOf(comparison) : undefined;
  const headline = hasEnoughGames
    ? answer && answerTexts()[answer]
    : gamesNeededText(recent.length);
  const leftOut = compared.filter((game) => analyses?.get(game)?.accuracy === null).length;
  // Pointing out a mistake in a game that is still being played would be a hint.
  const finished = recent.filter((game) => game.summary.status !== "playing");
  const mistake = analyses && commonestMistake(finished, analyses);
  const hasMistakeCard = mistake !== undefined || (hadToWait.current && finished.length > 0);
  return (
    <div class="pair">
      <section class="progress stack tight" aria-labelledby="progress-title">
        <header>
          <h3 id="progress-title">{t`Am I getting better?`}</h3>
          {variant && <p class="note">{gameName(variant)}</p>}
        </header>
        <div class="headline">
          <RoomFor class="answer" texts={hasEnoughGames ? Object.values(answerTexts()) : []}>
            <p class={headline ? `answer ${answer ?? ""}` : "note"} role="status">
              {headline ?? (!error && t`Looking through your latest games…`)}
            </p>
          </RoomFor>
          {!analyses && !error && (
            <progress aria-label={t`Games reviewed`} max={compared.length} value={done} />
          )}
          {!analyses && error && (
            <div class="stack tight">
              <p class="error" role="alert">
                {error}
              </p>
              <RetryButton onClick={retry} />
            </div>
          )}
        </div>
        {recent.length > 0 && (
          <>
            <ComparisonTable periods={periods} comparison={comparison} isAnalysed={!!analyses} />
            <p class="note">
              {t`Accuracy, from 0 to 100, shows how closely your own moves agree with our hints.`}
            </p>
            <details class="note">
              <summary>{t`How this is worked out`}</summary>
              <p>
                {t`We say “better” or “worse” only when the difference is too large to put down to luck.`}
              </p>
              <p>
                {t`Moves that a hint or the solver gave you do not count towards accuracy. Mistakes include the smaller ones that a review calls slips. A win without help is one with no undo, hint or solver.`}
              </p>
              <p>{timedWinsText(MOST_HINTS_IN_TIMED_WIN)}</p>
            </details>
          </>
        )}
        <RoomFor class="note" texts={hadToWait.current ? [leftOutText(compared.length)] : []}>
          {leftOut > 0 && <p class="note">{leftOutText(leftOut)}</p>}
        </RoomFor>
      </section>
      {hasMistakeCard && (
        <MistakeCard
          page={page}
          mistake={mistake}
          gameCount={finished.length}
          isAnalysed={analyses !== undefined}
        />
      )}
    </div>
  );
}
