/** The chunk that is fetched once the deal is on the table. */
import type { StartRemote } from "../core/connection";
import { startRemote } from "../remote";
import * as network from "./network";

export const start: StartRemote = (platform, replica, notices) =>
  startRemote({ ...platform, ...network }, replica, notices);
