/** Soft sounds, synthesised so that there is nothing to download. */
import { hiddenCount, type Position } from "../engine";
import type { Motion } from "./types";

let shared: AudioContext | undefined;

/** A pentatonic scale, in semitones: any run of its notes sounds well together. */
const SCALE = [0, 2, 4, 7, 9];

const note = (degree: number): number =>
  294 * 2 ** (Math.floor(degree / 5) + (SCALE[degree % 5] ?? 0) / 12);

/** Safari starts sound only during a touch, and a tap's own sound comes a frame after it. */
export function wakeSound(): AudioContext | undefined {
  // Browsers refuse sound before the first touch, and would play it all late.
  if (navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
  shared ??= new AudioContext();
  if (shared.state !== "running") void shared.resume();
  return shared;
}

function tone(pitch: number, seconds: number, volume: number, delay = 0): void {
  const context = wakeSound();
  if (!context) return;
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { frequency: pitch });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

function knock(pitch: number, delay = 0): void {
  tone(pitch, 0.09, 0.12, delay);
  tone(pitch * 2.7, 0.04, 0.04, delay);
}

export function soundChange(before: Position, after: Position, motion: Motion): void {
  if (motion === "deal") {
    for (let card = 0; card < 8; card++) knock(220 + card * 12, card * 0.07);
    return;
  }
  const grown = after.foundations.find(
    (pile, at) => pile.length > (before.foundations[at]?.length ?? 0),
  );
  // A foundation rings higher as it grows.
  if (grown) tone(note(grown.length - 1), 0.6, 0.07);
  else knock(motion === "undo" ? 180 : 230);
  if (hiddenCount(after) < hiddenCount(before)) knock(340, 0.11);
}

export function soundWin(): void {
  for (let degree = 0; degree < 8; degree++) tone(note(degree + 3), 1.4, 0.05, degree * 0.12);
}
