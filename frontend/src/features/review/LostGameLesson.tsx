/**
 * "Where was it lost?": the last position from which a game could be won, and the win from there.
 */
import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { faceOf, type Move, type Position } from "../../engine";
import { logHelp } from "../../game/help-log";
import { describeMove } from "../../game/move-text";
import { searches } from "../../game/searches";
import type { GameLesson, TurningPoint } from "../../search";
import type { Annotations } from "../../table";
import { pushPanel, usePanel } from "../../ui/panels";
import {
  AnalysisBoard,
  type AnalysisState,
  nextMove,
  sequenceFrom,
  shownPosition,
  startAnalysis,
  startPlaying,
  stopPlaying,
} from "../analysis-board";
import { analyse } from "../can-i-still-win";
import { ActionButton, RetryButton, useSearch } from "../practice";
import type { FeatureProps } from "../props";
import {
  findableText,
  graphNote,
  outcomeText,
  spoiledText,
  turningPointTitle,
  winningMoveText,
} from "./lesson-text";
import { harmedCard, playedText, sentences, tryAgainLabel } from "./messages";
import { PlayOnButton } from "./PlayOnButton";
import { turningPointPuzzle } from "./puzzle";
import type { ReviewedGame } from "./reviewed-game";
import { TryAgain } from "./TryAgain";

export const lessonTitle = (): string =>
  t({ message: "Where was it lost?", comment: "“It” is the game." });

interface Props extends FeatureProps {
  readonly reviewed: ReviewedGame;
}

export function LostGameLesson({ reviewed, ...page }: Props): JSX.Element {
  const { game, start, moves } = reviewed;
  const { close } = usePanel();
  const [isServerBusy, setServerBusy] = useState(false);
  const findLesson = async (signal: AbortSignal) => {
    setServerBusy(false);
    const analysis = await analyse(game, moves, { signal, onBusy: () => setServerBusy(true) });
    const found = await searches.findLesson(start, game.log, analysis, signal);
    signal.throwIfAborted();
    logHelp(page.library, game.id, "peek");
    return found;
  };
  const [attempt, setAttempt] = useState(0);
  const { value: lesson, error, retry } = useSearch(findLesson, [reviewed, attempt]);

  const [state, update] = useState(() => winOnBoard(reviewed, undefined));
  useLayoutEffect(() => update(winOnBoard(reviewed, lesson)), [lesson]);
  const [isAnswerShown, setAnswerShown] = useState(false);

  const point = lesson?.kind === "turning-point" ? lesson : undefined;
  const from = point?.moveIndex ?? moves.length;
  const position = reviewed.positions[from] as Position;
  const isWinShown = lesson?.kind === "still-winnable" || (point !== undefined && isAnswerShown);
  const isAtStart = state.moveIndex === 0;

  const remarks = () => {
    if (error) return <p class="error">{error}</p>;
    if (!lesson) return <Searching isServerBusy={isServerBusy} />;
    if (!isAtStart) return <WinProgress state={state} />;
    if (!point) return <WithoutTurningPoint lesson={lesson} />;
    const played = playedText(position, moves[from] as Move);
    const note = graphNote(point);
    return (
      <>
        <h3>{turningPointTitle(point)}</h3>
        {isAnswerShown ? (
          <>
            <p class="played">{sentences(played, spoiledText(point))}</p>
            <p class="better">{winningMoveText(position, point)}</p>
            <p class="findable">{findableText(position, point)}</p>
          </>
        ) : (
          <>
            <p class="played">{sentences(played, outcomeText(point))}</p>
            <p>{t`Another move would have won. Look for it yourself, or let us show you.`}</p>
            {note && <p class="note">{note}</p>}
          </>
        )}
      </>
    );
  };

  const actions = () => {
    if (error) return <RetryButton onClick={retry} />;
    if (!lesson) return null;
    if (lesson.kind === "unsure") return <RetryButton onClick={() => setAttempt(attempt + 1)} />;
    if (lesson.kind === "never-winnable")
      return <ActionButton primary onClick={close}>{t`Done`}</ActionButton>;
    if (point && !isAnswerShown) {
      const puzzles = [turningPointPuzzle(reviewed, point)];
      const showAnswer = () => setAnswerShown(true);
      const view = <TryAgain title={tryAgainLabel()} puzzles={puzzles} onAnswered={showAnswer} />;
      return [
        <ActionButton key="puzzle" onClick={() => pushPanel({ view })}>
          {tryAgainLabel()}
        </ActionButton>,
        <ActionButton key="answer" primary onClick={showAnswer}>
          {t`Show the winning move`}
        </ActionButton>,
      ];
    }
    return [
      <ActionButton
        key="watch"
        primary
        onClick={() => update(state.isPlaying ? stopPlaying : startPlaying)}
      >
        {state.isPlaying ? t`Pause` : t`Watch the win`}
      </ActionButton>,
      <PlayOnButton key="back" {...page} reviewed={reviewed} moveIndex={from} />,
    ];
  };

  const arrows: Annotations = {
    played: point && isAtStart ? moves[from] : undefined,
    better: isWinShown ? nextMove(state) : undefined,
    exposed: point && isWinShown && isAtStart ? faceDownCardToName(position, point) : undefined,
  };
  return (
    <AnalysisBoard
      title={lessonTitle()}
      class="lost-game-lesson"
      state={state}
      update={update}
      arrows={arrows}
      canStep={isWinShown}
      firstNumber={from + 1}
      actions={actions()}
    >
      <div class="remarks" role="status" aria-live={state.isPlaying ? "off" : "polite"}>
        {remarks()}
      </div>
    </AnalysisBoard>
  );
}

/** The lesson's win as the board's main line. Without one, just the game's last position. */
function winOnBoard({ positions }: ReviewedGame, lesson: GameLesson | undefined): AnalysisState {
  const position = positions.at(lesson?.kind === "turning-point" ? lesson.moveIndex : -1);
  const win = lesson && "line" in lesson ? lesson.line : [];
  return startAnalysis(sequenceFrom(position as Position, win));
}

/** Where the face-down card lies that the lesson speaks of, unless there are two such cards. */
function faceDownCardToName(position: Position, point: TurningPoint): Annotations["exposed"] {
  const harmed = harmedCard(point.reason);
  const named = harmed?.isFaceDown ? harmed.card : point.turnsUp;
  const spots = position.columns.flatMap(({ cards, down }, column) =>
    cards
      .slice(0, down)
      .flatMap((card, index) => (faceOf(card) === named ? { column, index } : [])),
  );
  return spots.length === 1 ? spots[0] : undefined;
}

function Searching({ isServerBusy }: { readonly isServerBusy: boolean }): JSX.Element {
  return (
    <>
      <h3>{t`Asking the solver…`}</h3>
      <progress aria-label={t`Searching`} />
      {isServerBusy && <p>{t`The solver is busy, so this will take a little longer.`}</p>}
    </>
  );
}

function WinProgress({ state }: { readonly state: AnalysisState }): JSX.Element {
  const move = nextMove(state);
  if (!move) return <h3>{t`Every card is home.`}</h3>;
  const left = state.main.moves.length - state.moveIndex;
  return (
    <>
      <h3>{plural(left, { one: "# move to the win", other: "# moves to the win" })}</h3>
      <p class="better">{t`Next: ${{ move: describeMove(shownPosition(state), move) }}.`}</p>
    </>
  );
}

function WithoutTurningPoint({ lesson }: { readonly lesson: GameLesson }): JSX.Element {
  if (lesson.kind === "still-winnable") {
    const moves = lesson.line.length;
    return (
      <>
        <h3>{t`This game is not lost: you can still win`}</h3>
        <p class="better">
          {t`The solver, which sees face-down cards, found a win in ${plural(moves, { one: "# move", other: "# moves" })}.`}
        </p>
      </>
    );
  }
  if (lesson.kind === "unsure") {
    return (
      <>
        <h3>
          {t({
            message: "Not sure",
            comment: "Answers the question whether the game can still be won.",
          })}
        </h3>
        <p>
          {lesson.isLost
            ? t`The game cannot be won from its last position, but the solver could not find where it was lost.`
            : t`The solver could not tell whether this game can still be won.`}
        </p>
        <p class="note">{t`If you are offline, try again with a connection: our server searches further.`}</p>
      </>
    );
  }
  return (
    <>
      <h3>{t`This deal could never be won`}</h3>
      <p>{t`The solver, which sees face-down cards, proved that there is no way to win it.`}</p>
      <p>{t`The chances in the review go only by the cards that you had seen.`}</p>
    </>
  );
}
