// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes

const STATE_WORDS = 624;

/** Returns a random whole number from 0 up to, but not including, `bound`. */
export type RandomInt = (bound: number) => number;

/**
 * The Mersenne Twister (MT19937), seeded and drawn from as Python's `random.Random(seed).choice`
 * is.
 *
 * Its output must never change. It picks the random openings that separate medium deals from hard
 * ones, and a deal that the page found carries its rating in its number (`game/winnable.ts`). With
 * other openings, such deals in old links and saved games would no longer match their labels.
 */
export function seededRandom(seed: number): RandomInt {
  const state = new Uint32Array(STATE_WORDS);
  const spread = (index: number, by: number) =>
    Math.imul(state[index - 1]! ^ (state[index - 1]! >>> 30), by);
  state[0] = 19650218;
  for (let index = 1; index < STATE_WORDS; index++)
    state[index] = spread(index, 1812433253) + index;
  for (let round = 0; round < 2 * STATE_WORDS - 1; round++) {
    const index = 1 + (round % (STATE_WORDS - 1));
    const [by, plus] = round < STATE_WORDS ? [1664525, seed] : [1566083941, -index];
    state[index] = (state[index]! ^ spread(index, by)) + plus;
    if (index === STATE_WORDS - 1) state[0] = state[index]!;
  }
  state[0] = 0x80000000;

  let at = 0;
  function word(): number {
    const joined = (state[at]! & 0x80000000) | (state[(at + 1) % STATE_WORDS]! & 0x7fffffff);
    let value = state[(at + 397) % STATE_WORDS]! ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at] = value;
    at = (at + 1) % STATE_WORDS;
    value ^= value >>> 11;
    value ^= (value << 7) & 0x9d2c5680;
    value ^= (value << 15) & 0xefc60000;
    return value ^ (value >>> 18);
  }
  return (bound) => {
    for (;;) {
      const drawn = word() >>> Math.clz32(bound);
      if (drawn < bound) return drawn;
    }
  };
}
