/**
 * Draws a scene as SVG. It uses no styles and no browser API, so the build can render it into the
 * articles, and the game can show it in a tip.
 */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { type Card, type Column, isRed, type Move, RANKS, rankOf, suitOf } from "../../engine";
import { SUIT_PATHS } from "../../table/art/shapes";
import { isAllowed, type Scene } from "./scene";

const CARD = { width: 44, height: 60, rx: 4 };
/** The distance to the next pile, and to the next card after a face-down and a face-up card. */
const STEP = { pile: 76, faceDown: 7, faceUp: 20 };
const MARGIN = 10;
/** The room for the word under a foundation, and the extra width that the word may need. */
const LABEL = { height: 15, overhang: 8 };
const COLOURS = {
  felt: "#1c6b59",
  face: "#fdfaf1",
  movedFace: "#ffe9a8",
  back: "#173f6b",
  edge: "#7b858b",
  lightEdge: "#c5d2cf",
  red: "#b3182a",
  black: "#14213a",
  arrow: "#f0c45c",
};

interface Props {
  readonly scene: Scene;
  /** What a screen reader says in place of the picture. */
  readonly label: string;
}

export function Diagram({ scene: { position, move }, label }: Props): JSX.Element {
  const foundationTop = position.foundations.find((pile) => pile.length > 0)?.at(-1);
  const hasFoundation = foundationTop !== undefined;
  // The foundation is drawn as one more pile, to the right of the columns.
  const piles = [
    ...position.columns,
    ...(hasFoundation ? [{ cards: [foundationTop], down: 0 }] : []),
  ];
  const lastPile = piles.length - 1;
  const route = move && routeOf(move, lastPile);
  const bottoms = piles.map((pile) => cardTop(pile, pile.cards.length - 1) + CARD.height);
  const labelBottom = hasFoundation ? MARGIN + CARD.height + LABEL.height : 0;
  const width = pileLeft(lastPile) + CARD.width + MARGIN + (hasFoundation ? LABEL.overhang : 0);
  const height = Math.max(...bottoms, labelBottom) + MARGIN;
  return (
    <svg
      class="diagram"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
    >
      <rect width={width} height={height} rx="8" fill={COLOURS.felt} />
      {piles.map((pile, index) => (
        <Pile
          key={pileLeft(index)}
          pile={pile}
          left={pileLeft(index)}
          movedCount={index === route?.source ? route.count : 0}
        />
      ))}
      {hasFoundation && (
        <text
          x={pileLeft(lastPile) + CARD.width / 2}
          y={labelBottom}
          fill={COLOURS.face}
          font-size="11"
          text-anchor="middle"
        >
          {t({ message: "Foundation", comment: "A short label under a pile in a picture." })}
        </text>
      )}
      {move && route && <Arrow route={route} piles={piles} isAllowed={isAllowed(position, move)} />}
    </svg>
  );
}

/** A move in terms of the piles that are drawn. */
interface Route {
  readonly source: number;
  readonly target: number;
  readonly count: number;
}

function routeOf(move: Move, foundation: number): Route {
  if (move.kind === "toFoundation") return { source: move.source, target: foundation, count: 1 };
  if (move.kind === "fromFoundation") return { source: foundation, target: move.target, count: 1 };
  return move;
}

const pileLeft = (index: number): number => MARGIN + index * STEP.pile;

function cardTop({ down }: Column, index: number): number {
  const faceDownAbove = Math.max(0, Math.min(index, down));
  return MARGIN + faceDownAbove * STEP.faceDown + Math.max(0, index - down) * STEP.faceUp;
}

interface PileProps {
  readonly pile: Column;
  readonly left: number;
  readonly movedCount: number;
}

function Pile({ pile, left, movedCount }: PileProps): JSX.Element {
  const { cards, down } = pile;
  if (cards.length === 0) {
    return (
      <rect
        {...CARD}
        x={left}
        y={MARGIN}
        fill="none"
        stroke={COLOURS.lightEdge}
        stroke-dasharray="4"
      />
    );
  }
  return (
    <>
      {cards.map((card, index) => (
        <g key={card} transform={`translate(${left} ${cardTop(pile, index)})`}>
          {index < down ? (
            <rect {...CARD} fill={COLOURS.back} stroke={COLOURS.lightEdge} />
          ) : (
            <Face card={card} isMoved={index >= cards.length - movedCount} />
          )}
        </g>
      ))}
    </>
  );
}

function Face({ card, isMoved }: { readonly card: Card; readonly isMoved: boolean }): JSX.Element {
  const suit = SUIT_PATHS[suitOf(card)];
  return (
    <g fill={isRed(card) ? COLOURS.red : COLOURS.black}>
      <rect {...CARD} fill={isMoved ? COLOURS.movedFace : COLOURS.face} stroke={COLOURS.edge} />
      <text x="4" y="16" font-size="16" font-weight="700">
        {RANKS.charAt(rankOf(card) - 1).replace("T", "10")}
      </text>
      <path transform="translate(34 10.5) scale(.65)" d={suit} />
      <path transform="translate(22 40) scale(1.2)" d={suit} />
    </g>
  );
}

interface ArrowProps {
  readonly route: Route;
  readonly piles: readonly Column[];
  readonly isAllowed: boolean;
}

/** Points from the moved card to the neighbouring pile. A move that is refused gets a cross. */
function Arrow({ route: { source, target, count }, piles, isAllowed }: ArrowProps): JSX.Element {
  const [from, to] = [piles[source] as Column, piles[target] as Column];
  const direction = Math.sign(target - source);
  const middleX = (pileLeft(source) + pileLeft(target) + CARD.width) / 2;
  // A covered card shows only its top strip, so its arrow starts there.
  const startY =
    cardTop(from, from.cards.length - count) + (count > 1 ? STEP.faceUp : CARD.height) / 2;
  const lastCardTop = cardTop(to, to.cards.length - 1);
  // The arrow is level if the target card reaches that height, and otherwise slopes to it.
  const endY = Math.min(Math.max(startY, lastCardTop + 12), lastCardTop + CARD.height - 12);
  const [across, down] = [direction * (STEP.pile - CARD.width - 7), endY - startY];
  const half = Math.round(Math.hypot(across, down) / 2);
  const degrees = Math.round((Math.atan2(down, across) * 180) / Math.PI);
  return (
    <g
      transform={`translate(${middleX} ${(startY + endY) / 2})`}
      fill="none"
      stroke-width="3"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {isAllowed ? (
        <path
          transform={`rotate(${degrees})`}
          d={`M${-half} 0H${half}m-7-6 7 6-7 6`}
          stroke={COLOURS.arrow}
        />
      ) : (
        <>
          <circle r="12" fill={COLOURS.red} stroke={COLOURS.face} stroke-width="1.5" />
          <path d="M-5-5 5 5M5-5-5 5" stroke={COLOURS.face} />
        </>
      )}
    </g>
  );
}
