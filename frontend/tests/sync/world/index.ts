import { Device } from "./device";
import { Server } from "./server";
import { Tab } from "./tab";
import { Time } from "./time";

export * from "./games";
export * from "./scenarios";

const OUTAGES = [
  { status: 500, code: "server_error" },
  { status: 503, code: "unavailable", retryAfterMs: 2000 },
  { status: 429, code: "throttled", retryAfterMs: 3000 },
];

/** A server and one player's browsers. Nothing goes wrong in it unless `hasFaults` is set. */
export class World {
  hasFaults = false;
  hasSockets = true;
  paceMs = 0;
  bytesASecond = 0;
  /** Every request that a tab has made. */
  requests = [];
  /** May return an error, to be answered in the server's place. */
  intercept = (_request) => null;

  constructor(seed = 1) {
    this.time = new Time(seed);
    this.server = new Server(this.time);
    this.player = this.time.uuid();
  }

  faultHappens = (odds) => this.hasFaults && this.time.chance(odds);
  diskDelay = () => (this.hasFaults ? this.time.below(this.time.chance(0.1) ? 600 : 20) : 1);
  netDelay = () => (this.hasFaults ? this.time.below(this.time.chance(0.15) ? 4000 : 150) : 20);
  transferMs = (body) =>
    this.bytesASecond && (1000 * JSON.stringify(body ?? "").length) / this.bytesASecond;
  pass = (ms = 1000) => this.time.pass(ms);

  /** A browser that has joined the player. */
  device = () => new Device(this.server.newSession(this.player));
  stranger = () => new Device();
  load = (device) => new Tab(this, device);

  /** A tab that has loaded, and has had time to reach the server. */
  async open(device = this.device()) {
    const tab = this.load(device);
    await this.pass();
    return tab;
  }

  /** Waits for work that needs the clock to run. */
  async finish(work) {
    await Promise.all([work, this.pass(2000)]);
    return work;
  }

  serverGames = (device) => [...this.server.gamesOf(device.cookie).values()];
  serverLogs = (device) => this.serverGames(device).map((game) => game.log);

  answer(request) {
    const outage = this.faultHappens(0.04) ? this.time.pick(OUTAGES) : this.intercept(request);
    if (outage) return { error: { detail: "Not now.", ...outage } };
    try {
      return { answer: this.server.handle(request) };
    } catch (error) {
      if (error instanceof Error) throw error;
      return { error };
    }
  }
}
