import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Move, movesOf, type Position, positionsOf } from "../../engine";
import { describeMove } from "../../game/move-text";
import { MISTAKE_KINDS, type MistakeKind } from "../../game/review-figures";
import { isWonGame, replayLog } from "../../sync/core/record";
import { formatDay, localDay } from "../../ui/dates";
import { pushPanel } from "../../ui/panels";
import type { FeatureProps } from "../props";
import { openMistakePuzzles } from "../puzzles";
import { ReviewPanel } from "../review";
import type { CommonestMistake, MistakeExample } from "./commonest-mistake";
import { RoomFor } from "./RoomFor";

/** The name of each kind of mistake, and how to avoid it. */
const describeKind = (kind: MistakeKind): { name: string; advice: string } =>
  ({
    strands: {
      name: t`Leaving a card with nowhere to go`,
      advice: t`Before you take a place, check whether another card has nowhere else to go.`,
    },
    "takes-place": {
      name: t`Taking a place that another card needed`,
      advice: t`When two cards fit the same place, compare what each move would uncover.`,
    },
    buries: {
      name: t`Burying a card that needed to go home`,
      advice: t`Before you cover a card, check whether it could soon go home.`,
    },
    "home-too-soon": {
      name: t`Sending a card home too soon`,
      advice: t`Keep a card in its column while another card may need to land on it.`,
    },
    "wrong-place": {
      name: t`Putting a card in the wrong place`,
      advice: t`When a card can go to more than one place, think each one through.`,
    },
    blocks: {
      name: t`Blocking a card for good`,
      advice: t`Take care when a card would lie on top of the very cards that it needs.`,
    },
    "dead-end": {
      name: t`Playing into a dead end`,
      advice: t`Before you move, work out how you will turn the next card over.`,
    },
    misses: {
      name: t`Missing a better move`,
      advice: t`Look at every column before you make the first move that you see.`,
    },
  })[kind];

interface Props {
  readonly page: FeatureProps;
  /** Undefined while the games are being analysed, and if they have no mistake. */
  readonly mistake: CommonestMistake | undefined;
  /** In how many finished games the mistakes were counted. */
  readonly gameCount: number;
  readonly isAnalysed: boolean;
}

/**
 * The player's commonest kind of mistake, with an example of it and a way to practise. If that is not
 * known when the card is first drawn, the card keeps its height, and shows the rest at a press.
 */
export function MistakeCard({ page, mistake, gameCount, isAnalysed }: Props): JSX.Element {
  const [isUnfolded, setUnfolded] = useState(isAnalysed);
  const heading = useRef<HTMLHeadingElement>(null);
  const unfold = () => {
    setUnfolded(true);
    // The button that was pressed is about to be removed.
    heading.current?.focus({ preventScroll: true });
  };
  const noneText = t({ message: "None found", comment: "Under “Your commonest mistake”." });
  const placeholder = isAnalysed ? noneText : "…";
  return (
    <section class="well commonest-mistake stack tight" aria-labelledby="mistake-title">
      <h3 id="mistake-title" ref={heading} tabIndex={-1}>{t`Your commonest mistake`}</h3>
      {mistake && isUnfolded ? (
        <MistakeDetails page={page} mistake={mistake} gameCount={gameCount} />
      ) : (
        <>
          <RoomFor class="kind" texts={MISTAKE_KINDS.map((kind) => describeKind(kind).name)}>
            <p class="kind">{mistake ? describeKind(mistake.kind).name : placeholder}</p>
          </RoomFor>
          <button type="button" class="button" disabled={!mistake} onClick={unfold}>
            {t({
              message: "Learn to avoid it",
              comment: "A button under “Your commonest mistake”.",
            })}
          </button>
        </>
      )}
    </section>
  );
}

interface DetailsProps extends Pick<Props, "page" | "gameCount"> {
  readonly mistake: CommonestMistake;
}

function MistakeDetails({ page, mistake, gameCount }: DetailsProps): JSX.Element {
  const { kind, count, example, games } = mistake;
  const { name, advice } = describeKind(kind);
  return (
    <>
      <div>
        <p class="kind">{name}</p>
        <p class="note">
          {t`${plural(count, { one: "Once", other: "# times" })} in your last ${plural(gameCount, { one: "finished game", other: "# finished games" })}`}
        </p>
      </div>
      <p>{advice}</p>
      <ExampleText {...example} />
      <div class="row fill">
        <button type="button" class="button" onClick={() => openExample(page, example)}>
          {t`See the example`}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => openMistakePuzzles(page, { kind, games: [...games].reverse() })}
        >
          {t({ message: "Practise this", comment: "Opens puzzles on this kind of mistake." })}
        </button>
      </div>
    </>
  );
}

const openExample = (page: FeatureProps, { game, mistake }: MistakeExample): void =>
  pushPanel({ view: <ReviewPanel {...page} game={game} startAt={mistake.moveIndex} /> });

/** It names only the move that was played. The better move is in the review, which logs help. */
function ExampleText({ game, mistake: { moveIndex } }: MistakeExample): JSX.Element {
  const state = useMemo(() => replayLog(game, game.log), [game]);
  const position = positionsOf(state)[moveIndex] as Position;
  const move = describeMove(position, movesOf(state)[moveIndex] as Move);
  const date = formatDay(localDay(game.playedAt), "medium");
  return (
    <p class="note">
      {t`For example, move ${{ number: moveIndex + 1 }} of your game on ${date}: ${move}.`}{" "}
      {!isWonGame(game) && t`If you resume that game, looking at this counts as a hint.`}
    </p>
  );
}
