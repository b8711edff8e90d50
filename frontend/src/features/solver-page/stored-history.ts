/**
 * The stored form of the solver page's history, which docs/solver-page.md describes. Most states
 * share their cards and their lines with others, so each such text is stored once, and named by index.
 */
import { BoardError, type InputBoard, orBoardError, parsePosition } from "../../boards";
import { convertSolverHistory } from "../../sync/browser/migrations";
import { boardOrError, isEditable } from "./editing";
import { editingState, type SolutionLines, type SolverPageState } from "./page-state";
import type { UndoHistory } from "./undo-history";

const KEY = "northlight.solver";
const VERSION = 2;

export interface StoredHistory extends UndoHistory {
  /**
   * The link that was last written to the address. The address lags behind the newest state, so
   * after a reload this one must not be mistaken for a new link.
   */
  readonly addressed: string;
}

export interface HistoryStorage {
  read(): string | null;
  write(text: string): void;
}

/** The text that the browser last refused to store. It then lasts as long as the page. */
let refusedText: string | null = null;

export const browserHistoryStorage: HistoryStorage = {
  read() {
    try {
      return refusedText ?? localStorage.getItem(KEY);
    } catch {
      return null;
    }
  },
  write(text) {
    try {
      localStorage.setItem(KEY, text);
      refusedText = null;
    } catch {
      refusedText = text;
    }
  },
};

export function encodeHistory({ states, current, addressed }: StoredHistory): string {
  const indexes = new Map<string, number>();
  const indexOf = (text: string): number => {
    if (!indexes.has(text)) indexes.set(text, indexes.size);
    return indexes.get(text) as number;
  };
  const encoded = states.map(({ cards, rule, solution }) => ({
    cards: indexOf(cards),
    rule,
    solution: solution && { ...solution, lines: solution.lines.map(indexOf) },
  }));
  const texts = [...indexes.keys()];
  return JSON.stringify({ version: VERSION, addressed, current, texts, states: encoded });
}

/** Null if there is no state to be read. A damaged state is left out, and the others are kept. */
export function decodeHistory(text: string | null): StoredHistory | null {
  const stored = convertSolverHistory(fieldsOf(parseJson(text)));
  const texts = listOf(stored.texts);
  const decoded = listOf(stored.states).map((state) => decodeState(fieldsOf(state), texts));
  const states = decoded.flatMap((state) => state ?? []);
  if (states.length === 0) return null;
  const shown = decoded[Number(stored.current)];
  const current = shown ? states.indexOf(shown) : states.length - 1;
  return { states, current, addressed: String(stored.addressed ?? "") };
}

/** The board in the part of a link after "#". Null if it is none that the editor can show. */
export function boardFromLink(text: string): InputBoard | null {
  const board = orBoardError(() => parsePosition(text));
  return board instanceof BoardError || !isEditable(board) ? null : board;
}

type JsonFields = Readonly<Record<string, unknown>>;

function decodeState(stored: JsonFields, texts: readonly unknown[]): SolverPageState | null {
  const board = boardFromLink(String(texts[Number(stored.cards)]));
  if (!board) return null;
  const { rule } = stored;
  const isForbidding = rule === "no-take-backs" || rule === "kpatience";
  const state = editingState(board, isForbidding ? rule : "allowed");
  const isSolving = stored.solution && !(boardOrError(board) instanceof BoardError);
  return isSolving ? { ...state, solution: decodeLines(fieldsOf(stored.solution), texts) } : state;
}

/** The moves are not checked here. They are when they are shown. */
function decodeLines(stored: JsonFields, texts: readonly unknown[]): SolutionLines {
  const [main = "", ...others] = listOf(stored.lines).map((at) => String(texts[Number(at)] ?? ""));
  const count = (value: unknown) => (Number.isInteger(value) ? Math.max(0, Number(value)) : 0);
  return {
    lines: [main, ...others],
    lineIndex: Math.min(count(stored.lineIndex), others.length),
    movesMade: count(stored.movesMade),
  };
}

function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

const fieldsOf = (value: unknown): JsonFields =>
  typeof value === "object" && value !== null ? (value as JsonFields) : {};

const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
