import { useEffect } from "preact/hooks";
import { friendChallenge } from "../../game/challenges";
import { NEVER_SHOWN, updateChallenge } from "../../game/received-challenges";
import type { SavedGame } from "../../sync/library";
import { openUnaskedPanel } from "../../ui/panels";
import type { FeatureProps } from "../props";
import { ChallengePanel } from "./ChallengePanel";

/**
 * How many moves and undos the player has made, which tells whether they have played on. Each undo
 * counts twice, because `summary.moves` leaves out the move that it took back.
 */
const playCount = ({ summary }: SavedGame): number => summary.moves + 2 * summary.undos;

/**
 * Opens both results when a game with a challenge is lost. A dead end can be undone, so only the
 * first one does that. Giving up does it too, unless nothing was played since they were shown.
 */
export function BothResultsAfterLoss(props: FeatureProps): null {
  const { library, controller, advice } = props;

  function show(game: SavedGame, isDue: (lastShownAt: number) => boolean): void {
    const received = friendChallenge(game, library.all())?.received;
    if (!received || !isDue(received.lossShownAt)) return;
    updateChallenge({ ...received, isNew: false, lossShownAt: playCount(game) });
    const view = <ChallengePanel {...props} gameId={game.id} />;
    // A game is given up by a new deal, which goes on to close every panel. This must open later.
    setTimeout(() => openUnaskedPanel({ view, waitsForOtherPanels: true }));
  }

  const isStuck = advice.deadEnd.value !== null;
  useEffect(() => {
    const game = controller.game.peek();
    if (isStuck && game) show(game, (lastShownAt) => lastShownAt === NEVER_SHOWN);
  }, [isStuck]);

  useEffect(
    () =>
      library.onChange(({ id, cause }) => {
        const game = library.get(id);
        if (cause !== "local" || game?.log.at(-1) !== "resign") return;
        show(game, (lastShownAt) => lastShownAt !== playCount(game));
      }),
    [],
  );
  return null;
}
