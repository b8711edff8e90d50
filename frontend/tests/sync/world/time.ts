/** A clock that jumps from one event to the next, and random numbers from a seed. */
export class Time {
  now = Date.UTC(2026, 5, 1);
  private events = [];

  constructor(private seed) {}

  /** Mulberry32. */
  random = () => {
    this.seed = (this.seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.seed ^ (this.seed >>> 15), 1 | this.seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };

  chance = (odds) => this.random() < odds;
  below = (limit) => Math.floor(this.random() * limit);
  pick = (options) => options[this.below(options.length)];
  uuid = () =>
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => this.below(16).toString(16));

  after(ms, call) {
    const event = { at: this.now + Math.round(ms), call };
    this.events.splice(this.events.findLastIndex(({ at }) => at <= event.at) + 1, 0, event);
  }

  async pass(ms) {
    const end = this.now + ms;
    // A turn of the event loop lets every promise that can settle do so.
    await new Promise(setImmediate);
    while (this.events[0]?.at <= end) {
      const event = this.events.shift();
      this.now = event.at;
      event.call();
      await new Promise(setImmediate);
    }
    this.now = end;
  }
}
