import type { VariantKey } from "../../engine";

interface Tuning {
  readonly weights: () => Promise<{ default: number[] }>;
  /** What a move costs a plan, in log-odds: a move not yet made is a choice kept open. */
  readonly moveCost: number;
  /** A factor for each of `termsOf`, as scripts/calibrate.ts prints them. */
  readonly calibration: readonly number[];
  /** How many random moves a deal must forgive to be rated medium, as in the catalogue. */
  readonly opening: number;
}

const yukon = () => import("./weights/yukon.json");

/** All that the searches know of a variant, beyond its rules. */
export const TUNING: Readonly<Record<VariantKey, Tuning>> = {
  yukon: {
    weights: yukon,
    moveCost: 0.1,
    calibration: [-0.381, 0.959, -1.272, -0.046, -0.143],
    opening: 14,
  },
  russian: {
    weights: () => import("./weights/russian.json"),
    moveCost: 0.03,
    calibration: [-0.163, 1.078, -1.111, 0.059, -0.086],
    opening: 10,
  },
  // Training on Double Yukon itself won no more games than Yukon's weights do.
  double: {
    weights: yukon,
    moveCost: 0.2,
    calibration: [0.503, 1.077, -0.62, 0.947, 0.174],
    opening: 45,
  },
  alaska: { weights: yukon, moveCost: 0.03, calibration: [0, 1, 0, 0, 0], opening: 10 },
  moosehide: { weights: yukon, moveCost: 0.1, calibration: [0, 1, 0, 0, 0], opening: 14 },
  relaxed: { weights: yukon, moveCost: 0.1, calibration: [0, 1, 0, 0, 0], opening: 14 },
  "double-russian": { weights: yukon, moveCost: 0.1, calibration: [0, 1, 0, 0, 0], opening: 45 },
};
