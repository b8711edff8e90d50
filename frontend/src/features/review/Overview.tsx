import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { GameReview, ReviewRow } from "../../search";
import { formatNumber, formatPercent } from "../../ui/format";
import { fallFigures, moveTitle } from "./messages";
import { summaryText } from "./summary";

interface Props {
  readonly review: GameReview;
  readonly isWon: boolean;
  readonly onSelect: (moveIndex: number) => void;
}

/** What a finished review says about the whole game: summary, accuracy and costliest moves. */
export function Overview({ review, isWon, onSelect }: Props): JSX.Element {
  const costliest = review.costliest
    .map((index) => ({ index, row: review.rows[index] as ReviewRow }))
    .filter(({ row }) => formatPercent(row.chance) !== formatPercent(row.after));
  return (
    <>
      <div class="summary">
        {review.accuracy !== null && (
          <p class="accuracy">
            <b>{formatNumber(review.accuracy)}</b> {t`Accuracy`}
          </p>
        )}
        <p role="status">{summaryText(review, isWon)}</p>
      </div>
      {costliest.length > 0 && (
        <section class="costliest">
          <h4>{t`The moves that cost you most`}</h4>
          <div class="choices">
            {costliest.map(({ index, row }) => (
              <button
                key={index}
                type="button"
                class={row.mark ?? undefined}
                onClick={() => onSelect(index)}
              >
                <span class="visually-hidden">{moveTitle(index + 1, row.mark)}</span>
                <span class="title" aria-hidden="true">
                  {moveTitle(index + 1)}
                </span>
                <span class="figure">{fallFigures(row)}</span>
              </button>
            ))}
          </div>
        </section>
      )}
      {review.accuracy !== null && (
        <p class="note">{t`Accuracy, from 0 to 100, shows how closely your own moves agree with our hints.`}</p>
      )}
    </>
  );
}
