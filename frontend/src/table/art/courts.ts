/** The drawings of the Jacks, Queens and Kings. */
import { KING } from "../../engine";
import { type Drawing, fill, line, placed } from "./drawing";
import { GOLD, IVORY, JACK, oval, star } from "./shapes";

const NIGHT = "#16283f";
const SKIN = "#f5d3b0";
const STEEL = "#8fa6b8";
const WOOD = "#8a5a35";
const PINE = "#2c8a6e";
const ROSE = "#cf4a48";
const SNOW = "#fffdf7";

/**
 * The colours and ornaments of one suit's figures. The robes take the suit's own colour, so that
 * red and black are easy to tell apart.
 */
interface SuitTheme {
  readonly trim: string;
  readonly backdrop: string;
  /** The hair colours of the Jack, Queen and King. `hats` and `heldObjects` have the same order. */
  readonly hair: readonly [string, string, string];
  /** Drawn around the centre of the face. */
  readonly hats: readonly [Drawing, Drawing, Drawing];
  /** Drawn upward from the hand. */
  readonly heldObjects: readonly [Drawing, Drawing, Drawing];
  readonly beard: string;
}

const staff = (colour: string, length = 24) => line(`M0 7V${-length}`, 1.8, colour);
const crown = (points: string, jewels: string) => [
  fill(`M-10-7${points}L10-7Q0-10-10-7z`, GOLD),
  fill(jewels, GOLD),
  line("M-9.5-10.5Q0-13.5 9.5-10.5", 0.8, IVORY),
];
const cap = (shape: string, plume: string, colour: string) => [
  fill(plume, colour),
  fill(shape),
  line("M-9.5-7.5Q0-10.5 9.5-7.5", 2.8, GOLD),
];

const CLUBS: SuitTheme = {
  trim: PINE,
  backdrop: "#2c9a6e33",
  hair: ["#7a4a2a", "#b5562d", "#7a4a2a"],
  hats: [
    cap("M-14-7Q-4-12 2-23q8 5 9 16z", "M6-11Q8-24 21-25 19-13 6-11z", PINE),
    crown("Q-15-14-12-19q5 1 6 5Q-6-20 0-24q6 4 6 10 1-4 6-5 3 5-2 12", ""),
    crown(
      "L-12-19l6 5 6-8 6 8 6-5",
      oval(-12, -20, 2.3) + oval(0, -23.5, 2.6) + oval(12, -20, 2.3),
    ),
  ],
  heldObjects: [
    [
      staff(WOOD),
      fill("M0-12c-6-5-5-13-4-20q4-3 8 0c1 7 2 15-4 20z", WOOD),
      line("M-3.5-27h7m-7 3h7", 1, IVORY),
    ],
    [staff(WOOD, 10), fill("M0-34l5 9H3l5 8H5l5 8h-20l5-8h-3l5-8h-2z", PINE)],
    [staff(GOLD), fill(oval(0, -23, 5.5) + star(0, -31, 4.5), GOLD), fill(oval(0, -23, 2.8), PINE)],
  ],
  beard: "M-9 0Q-12 12-6 17q5 4 10 0Q12 12 9 0 6 6-1 4-7 6-9 0z",
};

const DIAMONDS: SuitTheme = {
  trim: "#e8a04a",
  backdrop: "#f0b0304d",
  hair: ["#c98a35", "#5a3524", "#c9762f"],
  hats: [
    [
      cap("M-10-7-12-20q12-4 24 0L10-7z", "M8-19q9-3 10 10l-4 1q1-8-6-8z", GOLD),
      fill(star(-1, -15, 4.5), IVORY),
    ],
    crown("L-15-15l7 1-1-7 6 4 3-8 3 8 6-4-1 7 7-1", ""),
    crown("L-13-23l6 8 3-9 4 8 4-8 3 9 6-8", ""),
  ],
  heldObjects: [
    [
      line("M0 7V-30q0-4-4-4t-4 5", 1.6, WOOD),
      fill("M-8-30l5 5v11h-10v-11z", NIGHT),
      fill("M-11.5-24h7v8h-7z", "#ffd772"),
    ],
    [staff(GOLD, 18), fill(star(0, -24, 11), GOLD), fill(oval(0, -24, 2), ROSE)],
    [staff(WOOD, 32), fill("M2-28h-4q-4 0-7-4-5 8 0 17 3-6 7-6h4z", STEEL)],
  ],
  beard: "M-9 0Q-11 13-6 21l5-6 5 6Q11 13 9 0 6 6-1 4-7 6-9 0z",
};

const HEARTS: SuitTheme = {
  trim: "#27466b",
  backdrop: "#e0504830",
  hair: ["#5a3524", "#dba544", "#b9b4ab"],
  hats: [
    cap("M-10-7C-20-12-10-21 2-20 14-20 17-11 10-7z", "M3-17Q8-28 22-22 14-21 11-15z", GOLD),
    crown(
      "L-13-17q5 4 7-3 3 3 6-2 3 5 6 2 2 7 7 3",
      oval(-13.5, -19, 1.7) +
        oval(-6, -22, 1.7) +
        oval(0, -24, 1.7) +
        oval(6, -22, 1.7) +
        oval(13.5, -19, 1.7),
    ),
    [fill("M-10-10C-16-25 16-25 10-10z"), crown("L-13-19l7 5 6-7 6 7 7-5", star(0, -23.5, 4.5))],
  ],
  heldObjects: [
    [fill("M0-7C-9-14-7-27 2-34 7-24 7-14 0-7z", PINE), line("M0 7Q-1-12 1-27", 1.1, GOLD)],
    [
      staff(PINE, 20),
      fill("M0-6q-8-1-9-9 8 1 9 9zM0-9q7-1 8-8-7 1-8 8z", PINE),
      fill("M-6-31l3.5 3L0-33l2.5 5L6-31C8-15-8-15-6-31z", ROSE),
    ],
    [
      staff(GOLD, 14),
      fill("M-8-28H8C8-10-8-10-8-28zM-5-5l5-5 5 5z", GOLD),
      fill(oval(0, -22, 2.3), ROSE),
    ],
  ],
  beard: "M-9 0Q-11 9-8 13q0 4 4 4 3 4 6 0 5 0 5-4Q11 9 9 0 6 6-1 4-7 6-9 0z",
};

const SPADES: SuitTheme = {
  trim: "#4f86b8",
  backdrop: "#3f86d033",
  hair: ["#dba544", "#2a2f45", "#aeb9c4"],
  hats: [
    [
      fill("M0-20Q8-30 19-17 10-22 3-17z", "#4f86b8"),
      fill("M-10-7Q-10-18 0-23q10 5 10 16z", STEEL),
      line("M-9.5-7.5Q0-10.5 9.5-7.5M0-10v-12", 2.2, GOLD),
    ],
    crown(
      "L-12-19l6 6 6-7 6 7 6-6",
      star(0, -22.5, 5.5) + star(-12, -20, 3.5) + star(12, -20, 3.5),
    ),
    crown("L-12-23q3 8 6 8 4 0 6-12 2 12 6 12 3 0 6-8", ""),
  ],
  heldObjects: [
    [staff(WOOD), fill("M0-35q7 11 0 16-7-5 0-16z", STEEL), line("M-3-18h6", 1.8, GOLD)],
    [staff(STEEL, 18), fill("M1-33a8 8 0 1 0 7 10A6.3 6.3 0 0 1 1-33z", GOLD)],
    [
      fill("M-2.8-6v-23L0-35l2.8 6v23z", STEEL),
      line("M0-8v-20", 0.6, IVORY),
      line("M-7-5.5H7M0-5V7", 2.3, GOLD),
    ],
  ],
  beard: "M-9 0Q-10 13-1 23 10 13 9 0 6 6-1 4-7 6-9 0z",
};

const SUIT_THEMES = [CLUBS, DIAMONDS, HEARTS, SPADES];

const FACE = [
  fill("M-4 6h8v9l-4 4-4-4z", "#e6b992"),
  fill("M-8.5-9h17V1C8.5 7 3 11-1 11S-8.5 6-8.5 1z", SKIN),
  fill(oval(-5.6, 3.2, 1.9) + oval(4.4, 3.2, 2.1), "#f0b59b"),
  fill(oval(-4.6, -1, 0.95, 1.2) + oval(3, -1, 0.95, 1.2), NIGHT),
  line("M-6.5-3.7q1.8-1.2 3.6-.2M1.2-3.9q2-1 4 .2M-1.2-1-2.3 3.2h1.8", 0.6, "#8a5a40"),
];

const mouth = (y: number) => fill(`M-3.3 ${y}q2.3-.8 4.6 0-2.3 2.6-4.6 0z`, "#b8403f");

const ROBE = "M-41 .3C-40-13-30-19-17-20L3-24h14l13 3C39-19 41-10 41 .3z";

const ERMINE = "M-16-20 3-24h14l16 4Q33-9 22-8L20 0h-4L15-14H5L4 0H0L-2-8Q-14-9-16-20z";

interface CourtParts {
  readonly dress: Drawing;
  readonly head: Drawing;
}

const jack = (theme: SuitTheme): CourtParts => ({
  dress: [
    fill("M-7-22 3-24h14l9 2L28 .3H-9z", theme.trim),
    line("M-7-21.5-9 0M26-21.5 28 0", 1.6, GOLD),
    line("M-17-16-20-2M34-15l2 13", 1, IVORY),
    line("M6-13l8 4m0-4-8 4M6-8l8 4m0-4-8 4", 0.9, IVORY),
    fill("M3-25-3-18l8 3 5-5 5 5 8-3-6-7z", SNOW),
  ],
  head: [
    fill("M-10-8Q-14 4-11 8H11q4-4-1-16z", theme.hair[0]),
    FACE,
    mouth(6.2),
    fill("M-9-9H9V1Q5-2 5-6-3-4-9-6z", theme.hair[0]),
    theme.hats[0],
  ],
});

const queen = (theme: SuitTheme): CourtParts => ({
  dress: [
    fill("M-9-21.6 3-24h14l11 2.5Q24-6 17 .3H2Q-5-6-9-21.6z", theme.trim),
    fill("M0-24h20Q18-12 10-11 2-12 0-24z", SKIN),
    line("M-9-21Q-5-6 2 0M28-21Q24-6 17 0M3-20q7 8 14 0", 1.3, GOLD),
    fill(star(10, -14, 3.5) + star(-15, -9, 3.5) + star(33, -8, 3.5), GOLD),
  ],
  head: [
    fill(
      "M-9-9C-17 0-10 6-15 14q-2 7 5 10-2-5 2-9l3-6H5l3 6q4 4 2 9 8-3 6-10C11 6 17 0 9-9z",
      theme.hair[1],
    ),
    FACE,
    mouth(6.2),
    fill("M-9.5-10h19V3Q7-5-1-7.5-7-5-9.5 2z", theme.hair[1]),
    theme.hats[1],
  ],
});

const king = (theme: SuitTheme): CourtParts => ({
  dress: [
    fill("M0-20h20V.3H0z", theme.trim),
    fill(ERMINE, SNOW),
    line(ERMINE, 1.1, GOLD),
    line("M-9-17v2M-3-14v2M23-14v2M29-17v2", 1.2, NIGHT),
  ],
  head: [
    fill("M-10-8Q-15 5-12 11H12q3-6-2-19z", theme.hair[2]),
    FACE,
    fill(theme.beard, theme.hair[2]),
    line("M-7 8q4 .5 6-2.5Q1 8.5 5.5 8M-4 12v3M2 12v3", 0.6, "#0005"),
    mouth(8.4),
    theme.hats[2],
  ],
});

/** One figure, standing on the origin. Its head and held object are enlarged by `zoom`. */
function figure(rank: number, suit: number, zoom: number): Drawing {
  const theme = SUIT_THEMES[suit] ?? SPADES;
  const { dress, head } = (rank === JACK ? jack : rank === KING ? king : queen)(theme);
  const onNeck = (part: Drawing) => placed(part, 10, -22 - 13 * zoom, zoom);
  const heldObject = [theme.heldObjects[rank - JACK] ?? [], fill(oval(0, 0, 3.2, 3.6), SKIN)];
  return [
    onNeck(fill(oval(0, -2, 25), theme.backdrop)),
    fill(ROBE),
    dress,
    onNeck(head),
    placed(heldObject, -28, -9, zoom),
  ];
}

const BELT = [
  line("M-40 0h80", 2.4, GOLD),
  fill(oval(0, 0, 5.5), GOLD),
  fill(star(0, 0, 5), IVORY),
];

/** A Jack, Queen or King that reads the same either way up, centred on the origin. */
export function twoWayCourt(rank: number, suit: number): Drawing {
  const half = figure(rank, suit, 1);

  return [half, placed(half, 0, 0, -1), BELT];
}

/** A single, larger figure, standing on the origin and at most `room` tall. */
export function uprightCourt(rank: number, suit: number, room: number): Drawing {
  const scale = Math.min(1.08, room / 66);
  const zoom = Math.min(1.3, (room / scale - 22) / 40);
  // Any height that the figure leaves over is filled by a skirt below the belt.
  const skirtHeight = Math.max(0, Math.min(22, room / scale - 78));
  const skirt = [
    fill(`M-41 0h82v${skirtHeight - 4}q0 4-4 4h-74q-4 0-4-4z`),
    fill(`M0 0h20l3 ${skirtHeight}H-3z`, SUIT_THEMES[suit]?.trim),
  ];
  return placed(
    skirtHeight > 6
      ? placed([skirt, figure(rank, suit, zoom), BELT], 0, -skirtHeight)
      : figure(rank, suit, zoom),
    0,
    0,
    scale,
  );
}
