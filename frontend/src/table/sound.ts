/** Soft sounds, synthesised so that there is nothing to download. */
import { hiddenCount, type Position } from "../engine";
import type { Motion } from "./types";

let audioContext: AudioContext | undefined;

/** A pentatonic scale, in semitones. Any sequence of its notes sounds pleasant. */
const SCALE = [0, 2, 4, 7, 9];

/** The frequency in hertz of a note of the scale. Degree 0 is the D above middle C. */
const note = (degree: number): number =>
  294 * 2 ** (Math.floor(degree / 5) + (SCALE[degree % 5] ?? 0) / 12);

/**
 * Starts or resumes audio. Safari allows that only during a touch, and a tap's sound is played a
 * frame later, so this is also called when a touch ends.
 */
export function unlockAudio(): AudioContext | undefined {
  // Browsers hold sound back until the first interaction, and would then play it all at once.
  if (navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
  audioContext ??= new AudioContext();
  if (audioContext.state !== "running") void audioContext.resume();
  return audioContext;
}

function tone(frequency: number, seconds: number, volume: number, delay = 0): void {
  const context = unlockAudio();
  if (!context) return;
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { frequency: frequency });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

function knock(frequency: number, delay = 0): void {
  tone(frequency, 0.09, 0.12, delay);
  tone(frequency * 2.7, 0.04, 0.04, delay);
}

export function playChangeSound(before: Position, after: Position, motion: Motion): void {
  if (motion === "deal") {
    for (let card = 0; card < 8; card++) knock(220 + card * 12, card * 0.07);
    return;
  }
  const grown = after.foundations.find(
    (pile, at) => pile.length > (before.foundations[at]?.length ?? 0),
  );
  // The note rises as a foundation grows.
  if (grown) tone(note(grown.length - 1), 0.6, 0.07);
  else knock(motion === "undo" ? 180 : 230);
  if (hiddenCount(after) < hiddenCount(before)) knock(340, 0.11);
}

export function playWinSound(): void {
  for (let degree = 0; degree < 8; degree++) tone(note(degree + 3), 1.4, 0.05, degree * 0.12);
}
