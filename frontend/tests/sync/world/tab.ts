import { signal } from "@preact/signals";
import { ApiError, offlineError } from "../../../src/sync/core/errors";
import { startLibrary } from "../../../src/sync/start-library";

const LOCK_WAIT_MS = 3000;

/** One load of the page: the real sync code, on a simulated browser and network. */
export class Tab {
  library = null;
  readonly isOutdated = signal(false);
  closed = false;
  frozenUntil = 0;
  private sockets = new Set();
  private onTabMessage = () => {};
  private wakeListeners = [];
  private leaveListeners = [];

  constructor(
    private world,
    readonly device,
  ) {
    device.tabs.add(this);
    const platform = this.platform();
    startLibrary(platform).then(({ library }) => {
      this.library = library;
      // The page connects once a deal is on the table, and the player may have moved by then.
      this.after(world.netDelay(), () => library.connect());
    });
  }

  get isAwake() {
    return this.library !== null && this.world.time.now >= this.frozenUntil;
  }

  /** At once: transactions that have not committed never will, but requests still arrive. */
  close() {
    for (const leave of this.leaveListeners) leave();
    this.closed = true;
    this.device.tabs.delete(this);
    for (const socket of this.sockets) socket.drop();
  }

  networkChanged() {
    for (const socket of this.sockets) socket.drop();
    for (const wake of this.wakeListeners) this.after(0, wake);
  }

  private after(ms, call) {
    const { time } = this.world;
    let cancelled = false;
    const run = () => {
      if (this.closed || cancelled) return;
      if (time.now < this.frozenUntil) time.after(this.frozenUntil - time.now, run);
      else call();
    };
    time.after(ms, run);
    return () => {
      cancelled = true;
    };
  }

  private platform() {
    const { device, world, isOutdated } = this;
    const { time } = world;
    const pause = (ms) => new Promise((resolve) => this.after(ms, resolve));
    const key = (draft) => `${draft.writer}.${draft.game.id}`;
    return {
      store: {
        isOutdated,
        async transact(known, decide) {
          await pause(world.diskDelay());
          if (isOutdated.value) throw new Error("The database has a later version.");
          device.transact(known, decide);
          if (!world.faultHappens(0.5)) await pause(world.diskDelay());
        },
      },
      journal: {
        read: () => [...device.journal.values()],
        write: (draft) => {
          if (!this.closed && device.journalWorks) device.journal.set(key(draft), draft);
          return device.journalWorks;
        },
        remove(draft) {
          if (device.journal.get(key(draft))?.game === draft.game)
            device.journal.delete(key(draft));
        },
      },
      tabs: {
        post: (message) => {
          for (const tab of device.tabs) {
            if (tab !== this && !world.faultHappens(0.2)) {
              tab.after(world.diskDelay(), () => tab.onTabMessage(message));
            }
          }
        },
        listen: (listener) => {
          this.onTabMessage = listener;
        },
        async withLock(name, work) {
          const held = device.hasLocks && device.locks.get(name);
          const done = held ? Promise.race([held, pause(LOCK_WAIT_MS)]).then(work) : work();
          const lock = done.catch(() => {});
          device.locks.set(name, lock);
          void lock.then(() => device.locks.get(name) === lock && device.locks.delete(name));
          return done;
        },
      },
      clearPlayerData: () => {
        device.hasPlayerData = false;
      },
      send: (method, path, options) => this.send({ method, path, ...options }),
      askedPaceMs: () => world.paceMs,
      openSocket: (onMessage, onClose) => this.openSocket(onMessage, onClose),
      onWake: (listener) => this.wakeListeners.push(listener),
      onLeave: (listener) => this.leaveListeners.push(listener),
      hasCookies: () => device.cookie !== null,
      isVisible: () => true,
      now: () => time.now + device.clockErrorMs,
      after: (ms, call) => this.after(ms, call),
      random: time.random,
      uuid: time.uuid,
    };
  }

  private send(fields) {
    const { device, world } = this;
    const request = { ...fields, cookie: device.cookie, at: world.time.now };
    return new Promise((resolve, reject) => {
      const fail = (error = offlineError()) => this.after(world.netDelay(), () => reject(error));
      world.requests.push(request);
      if (!device.online || world.faultHappens(0.1)) return fail();
      if (world.faultHappens(0.1))
        world.time.after(world.netDelay() * 4, () => world.answer(request));
      world.time.after(world.netDelay() + world.transferMs(request.body), () => {
        const { answer, error } = world.answer(request);
        if (world.faultHappens(0.1)) return fail();
        if (error) return fail(new ApiError(error, error.retryAfterMs));
        this.after(world.netDelay() + world.transferMs(answer), () => {
          if (answer?.setCookie && device.takesCookies) device.cookie = answer.setCookie;
          resolve(answer);
        });
      });
    });
  }

  private openSocket(onMessage, onClose) {
    const { server } = this.world;
    let isOpen = true;
    const later = (call) => this.after(this.world.netDelay(), () => isOpen && call());
    const socket = {
      player: server.sessions.get(this.device.cookie)?.player,
      deliver: (message) => this.world.faultHappens(0.3) || later(() => onMessage(message)),
      drop: () => server.sockets.delete(socket) && later(onClose),
      send: () => server.sockets.has(socket) && socket.deliver({ type: "pong" }),
      close() {
        isOpen = false;
        server.sockets.delete(socket);
      },
    };
    this.sockets.add(socket);
    server.sockets.add(socket);
    if (socket.player && this.device.online && this.world.hasSockets)
      socket.deliver({ type: "ready" });
    else socket.drop();
    return socket;
  }
}
