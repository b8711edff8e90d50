import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { movesOf, restOf } from "../../engine";
import { explainSearchFailure } from "../../game/searches";
import type { Analysis } from "../../search";
import { Notice } from "../../ui/Notice";
import type { FeatureProps } from "../props";
import { analyse } from "./analysis";
import { NoWin } from "./NoWin";
import { ProvenWin } from "./ProvenWin";

interface Props extends FeatureProps {
  readonly onClose: () => void;
}

/** Puts a question to the solver, and stays for as long as the answer applies to the table. */
export function CanIStillWin({ controller, openReview, onClose }: Props): JSX.Element | null {
  const game = controller.game.value;
  const line = controller.state.value ? movesOf(controller.state.value) : [];
  const [asked] = useState({ game, line });
  const [answer, setAnswer] = useState<Analysis | Error | null>(null);
  const [isBusy, setBusy] = useState(false);

  useEffect(() => {
    if (answer || !asked.game) return;
    const asking = new AbortController();
    const { signal } = asking;
    setBusy(false);
    analyse(asked.game, asked.line, { signal, onBusy: () => setBusy(true) }).then(
      (analysis) => {
        if (signal.aborted) return;
        controller.logHelp("peek");
        setAnswer(analysis);
      },
      (error) => signal.aborted || setAnswer(new Error(explainSearchFailure(error))),
    );
    return () => asking.abort();
  }, [answer, asked, controller]);

  const analysis = answer instanceof Error ? null : answer;
  const safe = analysis?.lastWinnable ?? null;
  const win = analysis &&
    safe !== null && [...asked.line.slice(0, safe), ...analysis.lastWinnableLine];
  const rest = win ? restOf(win, line) : null;
  const unmoved = restOf(asked.line, line)?.length === 0;
  const applies =
    game?.id === asked.game?.id && !controller.won.value && (unmoved || rest !== null);
  useEffect(() => {
    if (!applies) onClose();
  }, [applies, onClose]);

  if (!applies) return null;
  if (rest) return <ProvenWin controller={controller} rest={rest} onClose={onClose} />;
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
      <p class="note">
        {t({
          message: "It sees the face-down cards, so a win with its help sets no record.",
          comment: "“It” is the solver.",
        })}
      </p>
    </Notice>
  );
}
