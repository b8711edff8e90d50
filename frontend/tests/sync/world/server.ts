import { crc32, digest, extend, isWon, lineOf, replay, VARIANTS } from "../../../src/engine";
import { isMoveOrUndo } from "../../../src/sync/core/logs";
import { WIN } from "./games";

const refuse = (status, code, more = {}) => {
  throw { status, code, detail: `Refused: ${code}.`, ...more };
};

function describe({ log, state: _, ...fields }, withLog = false) {
  return { ...fields, revision: log.length, digest: digest(log), ...(withLog && { log }) };
}

/** The API's contract, in memory. The browser tests run the same page against the real server. */
export class Server {
  /** Each player's games, by id. A game is never changed, only replaced. */
  players = new Map();
  /** Each player's resets: from the moment to whether it is undone. */
  resets = new Map();
  /** Small, so that a few games fill several pages. */
  indexPage = 3;
  latestPage = 2;
  /** From a cookie to its secret and its player, or why it has none. */
  sessions = new Map();
  sockets = new Set();
  /** May throw, to refuse a game that is being created or extended. */
  beforeSave = (_game) => {};

  constructor(private time) {}

  newSession(player = this.time.uuid()) {
    const cookie = this.time.uuid();
    if (!this.players.has(player)) this.players.set(player, new Map());
    this.sessions.set(cookie, { player });
    return cookie;
  }

  gamesOf = (cookie) => this.players.get(this.sessions.get(cookie).player);

  statsSinceOf(cookie) {
    const resets = this.resetsOf(this.sessions.get(cookie).player).filter(({ undone }) => !undone);
    return resets.length ? Date.parse(resets.at(-1).since) : null;
  }

  private resetsOf = (player) =>
    [...(this.resets.get(player) ?? [])].sort().map(([since, undone]) => ({ since, undone }));

  private addResets(player, resets) {
    const known = new Map(this.resets.get(player));
    for (const { since, undone } of resets) known.set(since, undone || known.get(since) === true);
    this.resets.set(player, known);
    this.push(player, { type: "changed" });
    return {};
  }

  /** Returns a function that puts the server back as it is now. */
  backUp() {
    const players = [...this.players].map(([id, games]) => [id, [...games]]);
    const resets = new Map(this.resets);
    return () => {
      this.resets = resets;
      this.players = new Map(players.map(([id, games]) => [id, new Map(games)]));
      for (const socket of this.sockets) socket.drop();
    };
  }

  private openSession(sent, { secret, fresh }) {
    let cookie = sent;
    const [lost] = [...this.sessions].find(([, each]) => secret && each.secret === secret) ?? [];
    const [own, other] = [sent, lost].map((each) => this.sessions.get(each)?.player);
    const isMistake = other && other !== own && this.players.get(own)?.size === 0;
    if (lost && (!this.sessions.has(sent) || isMistake)) {
      const session = this.sessions.get(lost);
      cookie = `cookie of ${secret}`;
      this.sessions.delete(lost);
      this.sessions.set(cookie, session);
    }
    const { player, ended } = this.sessions.get(cookie) ?? {};
    if (ended && !fresh) refuse(410, ended);
    if (!player) cookie = this.newSession();
    const session = this.sessions.get(cookie);
    if (!secret || session.secret !== secret) session.secret = `secret of ${cookie}`;
    const secret_ended = fresh ? undefined : this.sessions.get(lost)?.ended;
    return { ...session, is_new: !player, secret_ended, setCookie: cookie };
  }

  handle({ cookie, method, path, body, player: expected }) {
    if (path === "session/") return this.openSession(cookie, body);
    const { player, ended } = this.sessions.get(cookie) ?? {};
    if (ended) refuse(410, ended);
    if (!player) refuse(403, "no_session");
    if (expected && expected !== player) refuse(403, "other_player");
    const url = new URL(path, "http://server/");
    return method === "GET" ? this.read(player, url) : this.write(player, method, path, body);
  }

  private read(player, { pathname, searchParams }) {
    const games = [...this.players.get(player).values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    if (pathname === "/sync/") {
      const sum = games.reduce((total, { id, log }) => total + crc32(`${id}:${digest(log)}`), 0);
      return {
        games: games.length,
        checksum: (sum >>> 0).toString(16),
        resets: this.resetsOf(player),
      };
    }
    if (pathname === "/sync/index/") {
      const rest = games.filter(({ id }) => id > (searchParams.get("after") ?? ""));
      const size = Math.min(this.indexPage, Number(searchParams.get("limit")));
      const results = rest.slice(0, size).map(({ id, log }) => ({ id, digest: digest(log) }));
      return { results, next: rest.length > size ? "more" : null };
    }
    if (pathname === "/games/") {
      games.sort((a, b) => Date.parse(b.played_at) - Date.parse(a.played_at));
      return { results: games.slice(0, this.latestPage).map((game) => describe(game)), next: null };
    }
    const ids = searchParams.get("ids").split(",");
    if (ids.length > 50) refuse(413, "too_large");
    return { results: games.filter(({ id }) => ids.includes(id)).map((g) => describe(g, true)) };
  }

  private write(player, method, path, body) {
    if (method === "DELETE") return this.end(player, "player_deleted");
    if (path === "games/") return this.save(player, this.create(player, body));
    if (path === "sync/games/") return { results: this.upload(player, body.games) };
    if (path === "stats/resets/") return this.addResets(player, body.resets);
    if (path === "player/join/") return this.join(player, body.key);
    const [, id, action] = path.split("/");
    const game = this.players.get(player).get(id) ?? refuse(404, "not_found");
    if (action === "moves") return this.append(player, game, body);
    const entries = WIN.line.slice(game.state.moves);
    if (`${[...lineOf(game.state), ...entries]}` !== `${WIN.line}`) refuse(422, "cannot_finish");
    if (body.base !== game.log.length) refuse(409, "conflict", { game: describe(game, true) });
    return { ...this.append(player, game, { ...body, entries }, "finish"), entries };
  }

  /** The key is the host's id. Copies of one game are left to the pages, which have them too. */
  private join(guest, host) {
    if (guest === host) return { player: host };
    this.players.set(host, new Map([...this.players.get(guest), ...this.players.get(host)]));
    this.addResets(host, this.resetsOf(guest));
    for (const session of this.sessions.values())
      if (session.player === guest) session.player = host;
    for (const socket of this.sockets) if (socket.player === guest) socket.drop();
    return { player: host };
  }

  end(player, ended) {
    if (ended === "player_deleted") this.players.delete(player);
    for (const [cookie, session] of this.sessions) {
      if (session.player === player) this.sessions.set(cookie, { secret: session.secret, ended });
    }
    this.push(player, { type: "changed" });
    for (const socket of this.sockets) if (socket.player === player) socket.drop();
  }

  private upload(player, uploads) {
    const entries = uploads.flatMap((upload) => upload.entries);
    if (uploads.length > 100 || entries.length > 2000) refuse(413, "too_large");
    return uploads.map((upload) => {
      try {
        return { id: upload.id, game: this.append(player, this.create(player, upload), upload) };
      } catch (error) {
        if (error.status === 500) throw error;
        return { id: upload.id, error };
      }
    });
  }

  private create(player, { id, variant, deal, kind, date, continues, started_at }) {
    const game = this.players.get(player).get(id);
    if (game && (game.variant !== variant || game.deal !== deal)) refuse(409, "id_taken");
    const times = { started_at, played_at: started_at, elapsed_ms: 0 };
    const fields = { id, variant, deal, kind, date, continues, ...times };
    return game ?? { ...fields, log: [], state: replay(VARIANTS[variant], deal, []) };
  }

  private append(player, game, body, type) {
    const { base, base_digest, entries, played_at, elapsed_ms, resolves_conflict } = body;
    if (entries.length > 2000) refuse(413, "too_large");
    const held = game.log.slice(base, base + entries.length);
    const follows = base <= game.log.length && digest(game.log.slice(0, base)) === base_digest;
    if (!follows || held.some((entry, index) => entry !== entries[index])) {
      refuse(409, "conflict", { game: describe(game, true) });
    }
    const added = entries.slice(held.length);
    if (added.length > 0 && isWon(game.state.position)) refuse(422, "game_over");
    if (isWon(game.state.position)) return describe(game);
    if (game.date && added.includes("resign") && !resolves_conflict) refuse(422, "illegal_move");
    const state = extend(game.state, added);
    const saved = this.save(player, {
      ...game,
      log: [...game.log, ...added],
      state,
      played_at: added.some(isMoveOrUndo) ? played_at : game.played_at,
      elapsed_ms: (isWon(state.position) && elapsed_ms) || Math.max(game.elapsed_ms, elapsed_ms),
    });
    const message = { type: type ?? "state", base: game.log.length, entries: added, game: saved };
    if (added.length > 0) this.push(player, message);
    return saved;
  }

  private save(player, game) {
    this.beforeSave(game);
    this.players.get(player).set(game.id, game);
    return describe(game);
  }

  private push(player, message) {
    for (const socket of this.sockets) if (socket.player === player) socket.deliver(message);
  }
}
