import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Move, movesOf, remainingMoves } from "../../engine";
import { explainSearchFailure } from "../../game/searches";
import type { Analysis } from "../../search";
import { Notice } from "../../ui/Notice";
import type { FeatureProps } from "../props";
import { analyse } from "./analysis";
import { NoWin } from "./NoWin";
import { ProvenWin } from "./ProvenWin";

/**
 * The moves that are left of the solver's win, for a game that has gone from `askedLine` to `line`.
 * Null if no win was found, or `line` is not on the way to it. The way begins where the win was
 * proven: the player's own moves before that may wander, and are no part of the solver's answer.
 */
function movesToWin(
  { lastWinnable, lastWinnableLine }: Analysis,
  askedLine: readonly Move[],
  line: readonly Move[],
): readonly Move[] | null {
  if (lastWinnable === null || line.length < lastWinnable) return null;
  return remainingMoves([...askedLine.slice(0, lastWinnable), ...lastWinnableLine], line);
}

interface Props extends FeatureProps {
  readonly onClose: () => void;
}

/**
 * Asks the solver whether the game can still be won, and shows the answer as a notice. The notice
 * closes once the player makes a move that the answer does not cover.
 */
export function CanIStillWin({ controller, openReview, onClose }: Props): JSX.Element | null {
  const game = controller.game.value;
  const line = controller.state.value ? movesOf(controller.state.value) : [];
  const [asked] = useState({ game, line });
  const [answer, setAnswer] = useState<Analysis | Error | null>(null);
  const [isBusy, setBusy] = useState(false);

  useEffect(() => {
    if (answer || !asked.game) return;
    const aborter = new AbortController();
    const { signal } = aborter;
    setBusy(false);
    analyse(asked.game, asked.line, { signal, onBusy: () => setBusy(true) }).then(
      (analysis) => {
        if (signal.aborted) return;
        controller.logHelp("peek");
        setAnswer(analysis);
      },
      (error) => signal.aborted || setAnswer(new Error(explainSearchFailure(error))),
    );
    return () => aborter.abort();
  }, [answer, asked, controller]);

  const analysis = answer instanceof Error ? null : answer;
  const winningMoves = analysis && movesToWin(analysis, asked.line, line);
  const isUnchanged = remainingMoves(asked.line, line)?.length === 0;
  const stillApplies =
    game?.id === asked.game?.id && !controller.won.value && (isUnchanged || winningMoves !== null);
  useEffect(() => {
    if (!stillApplies) onClose();
  }, [stillApplies, onClose]);

  if (!stillApplies) return null;
  if (winningMoves)
    return <ProvenWin controller={controller} winningMoves={winningMoves} onClose={onClose} />;
  if (analysis && game) {
    return (
      <NoWin
        controller={controller}
        analysis={analysis}
        onReview={() => openReview(game)}
        onClose={onClose}
      />
    );
  }
  if (answer instanceof Error) {
    return (
      <Notice
        title={t`The solver could not answer`}
        actions={[[t`Try again`, () => setAnswer(null)]]}
        onClose={onClose}
      >
        <p>{answer.message}</p>
      </Notice>
    );
  }
  return (
    <Notice title={t`Asking the solver…`} onClose={onClose}>
      <progress aria-label={t`Searching`} />
      {isBusy && <p>{t`The solver is busy, so this will take a little longer.`}</p>}
    </Notice>
  );
}
