/**
 * Two presses are one double tap if the second begins within this time of the first one's
 * beginning. It lies between a double click, at up to 200 ms, and steady presses at three a second.
 */
export const DOUBLE_TAP_MS = 270;
