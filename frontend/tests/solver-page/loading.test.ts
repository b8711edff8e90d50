import { expect, test } from "vitest";
import { formatPosition, type InputBoard } from "../../src/boards";
import { formatCard, VARIANTS } from "../../src/engine";
import { type BoardQuestion, readOneBoard } from "../../src/features/solver-page/loading";

const read = (text: string) => readOneBoard(VARIANTS.yukon, text);
const EMPTY_COLUMNS = "\n:".repeat(6);

function answersTo(text: string) {
  const { column, answers } = read(text) as BoardQuestion;
  return [column, ...answers.map(({ card, board }) => [formatCard(card), formatPosition(board)])];
}

test("numbered lines with nothing face down are settled by naming one uncovered card", () => {
  expect(answersTo("1: KS\n2: Q♥ K♥\n3:\n4:\n5:\n6:\n7:")).toEqual([
    2,
    ["KH", "1/yukon/KS/QHKH//////KKJQ"],
    ["QH", "1/yukon/KS/KHQH//////KKJQ"],
  ]);
});

test("so are columns that could run across or down", () => {
  expect(answersTo("KS;KH\nKD\nKC\nQS\nQH\nQD\nQC")).toEqual([
    1,
    ["KH", "1/yukon/KSKH/KD/KC/QS/QH/QD/QC/JJJJ"],
    ["QC", "1/yukon/KSKDKCQSQHQDQC/KH//////JJJJ"],
  ]);
});

test("a title above a table and a remark below it are skipped", () => {
  const board = read("Tuesday\n\n1;2;3;4;5;6;7\n;K♥\n;D♥\n\nAny ideas?") as InputBoard;
  expect(formatPosition(board)).toBe("1/yukon//KHQH//////KKJK");
});

test.each([
  ["Dear Anna,\nhello", "Line 1: “Dear Anna,” is not a deal number, a link or a position."],
  ["K♥;;K♠\n;;Ж♠", "Line 2: “Ж♠” in column 3 is not a card."],
  ["12345678901234567890", "Close this window and tap your cards in."],
  [`Talon: 2C\n: KC${EMPTY_COLUMNS}`, "This looks like Klondike, which is another game."],
  [`Foundations: C-K D-K H-9 S-K\n?? ?? KH${EMPTY_COLUMNS}`, "Check the face-up cards"],
  [`Foundations: C-K D-K H-9 S-K\n?? ?? V♥ K♥${EMPTY_COLUMNS}`, "“V♥” in column 1 could be either"],
])("%j is refused with its cause", (text, message) => {
  expect(read(text)).toContain(message);
});
