/** Situations that several test files start from, and short ways to read their outcome. */
import { countedGames } from "../../../src/game/statistics";
import { SPEC } from "./games";

export const conflictsOf = (library) => library.sync.conflicts.value;
export const countedIn = (library) => countedGames(library.all(), library.statsSince.value);
export const logsOf = (library) => library.all().map((game) => game.log);

/** Opens a tab, plays `entries` in a new game, and waits until the server has them. */
export async function startGame(world, entries = [], device = world.device(), spec = SPEC) {
  const tab = await world.open(device);
  const { id } = tab.library.create(spec);
  tab.library.append(id, entries, 0);
  await world.pass();
  return { tab, library: tab.library, device, id };
}

/** One game, played on by an offline device and by an `other` one. The first then reconnects. */
export async function playInTwoPlaces(world, here, elsewhere, spec = SPEC) {
  const game = await startGame(world, [], world.device(), spec);
  const other = await world.open();
  game.device.setOnline(false);
  game.library.append(game.id, here, 154_000);
  await world.pass();
  other.library.append(game.id, elsewhere, 900_000);
  await world.pass();
  game.device.setOnline(true);
  await world.pass();
  return { ...game, other };
}
