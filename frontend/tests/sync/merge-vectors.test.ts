/** tests/services/test_merge_vectors.py runs the same cases against the server's merge. */
import { expect, test } from "vitest";
import vectors from "../../../tests/vectors/merge.json";
import { ChangeSet } from "../../src/sync/core/change-set";
import { mergeImportedGame } from "../../src/sync/core/merge";
import { EMPTY_METADATA, newRecord, withLog } from "../../src/sync/core/record";
import { MAX_LOG_LENGTH } from "../../src/sync/library";

const { started_at, ...identity } = vectors.game;

function copyOf({ log, played_at, elapsed_ms, ...fields }) {
  const game = { ...identity, kind: "numbered", date: null, continues: null, ...fields };
  const times = { startedAt: Date.parse(started_at), playedAt: Date.parse(played_at) };
  return withLog({ ...game, ...times, elapsedMs: elapsed_ms }, log.split(" ").filter(Boolean));
}

const storeWith = (game) => new ChangeSet(EMPTY_METADATA, new Map([[game.id, newRecord(game)]]));

test.each(vectors.cases)("$name", ({ main, other, merged, branch_id }) => {
  const changes = storeWith(copyOf(main));
  const branches = branch_id ? [copyOf({ ...other, id: branch_id })] : [];
  mergeImportedGame(changes, copyOf(other));
  expect(changes.records).toMatchObject([copyOf(merged), ...branches]);
  expect(mergeImportedGame(changes, copyOf(other)), "a repeat changes something").toBe(false);
});

test("copies whose merged log would be too long for the server are both kept", () => {
  const [{ main }] = vectors.cases;
  const changes = storeWith(copyOf({ ...main, log: "hint ".repeat(MAX_LOG_LENGTH) }));
  mergeImportedGame(changes, copyOf({ ...main, log: "peek" }));
  expect(changes.records.map(({ log }) => log.length)).toEqual([MAX_LOG_LENGTH, 1]);
});
