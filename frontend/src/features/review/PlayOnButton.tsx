import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { formatEntry, isSameMove, type Move, movesOf } from "../../engine";
import { isWonGame } from "../../sync/core/record";
import { ActionButton } from "../practice";
import type { FeatureProps } from "../props";
import type { ReviewedGame } from "./reviewed-game";

interface Props extends Pick<FeatureProps, "library" | "switcher" | "controller"> {
  readonly reviewed: ReviewedGame;
  readonly moveIndex: number;
}

/** Puts the game on the table at this position. It is absent once the game is won or deleted. */
export function PlayOnButton({ reviewed, moveIndex, ...page }: Props): JSX.Element | null {
  const game = page.library.get(reviewed.game.id);
  if (!game || isWonGame(game)) return null;
  const playOn = () => {
    page.switcher.resume(game.id);
    const { controller } = page;
    const state = controller.state.value;
    if (!state || controller.game.value?.id !== game.id) return;
    controller.append(entriesLeadingTo(reviewed.moves.slice(0, moveIndex), movesOf(state)));
  };
  return <ActionButton onClick={playOn}>{t`Play on from here`}</ActionButton>;
}

/**
 * The game may have left the reviewed line, for example in another tab. So these entries undo to
 * where the two lines agree, and play on from there.
 */
function entriesLeadingTo(wanted: readonly Move[], current: readonly Move[]): string[] {
  const firstDifference = wanted.findIndex((move, index) => !isSameMove(move, current[index]));
  const shared = firstDifference < 0 ? wanted.length : firstDifference;
  return [...current.slice(shared).map(() => "undo"), ...wanted.slice(shared).map(formatEntry)];
}
