/**
 * Draws the sheet of cards that yukon_site/pictures/ makes a deal's picture from: the 52 faces in
 * the order of their numbers, and then the back. tests/pictures.py runs it in a browser.
 */
import { faceColours } from "../src/table/art/colours";

import { type CardImage, CardImageCache } from "../src/table/paint/image-cache";

const [COLUMNS, ROWS] = [9, 6];
const CARD = { width: 100, height: 140 };
const BAND = 27;
const RATIO = 1.5;
/** Room for a card's edge, in the sheet's pixels. */
const MARGIN = 3;

export function drawSheet(): string {
  const colours = faceColours(false, false);
  const images = new CardImageCache({
    card: CARD,
    fullIndexHeight: BAND,
    bold: true,
    courts: "JQK",
    back: "aurora",
    colours,
    ratio: RATIO,
  });
  const faces = Array.from({ length: 52 }, (_, card) => [
    images.background([]),
    images.body(card, false) as CardImage,
    images.index(card, BAND),
  ]);
  const [width, height] = [CARD.width * RATIO + 2 * MARGIN, CARD.height * RATIO + 2 * MARGIN];
  const sheet = document.createElement("canvas");
  Object.assign(sheet, { width: COLUMNS * width, height: ROWS * height });
  const context = sheet.getContext("2d") as CanvasRenderingContext2D;
  [...faces, [images.back()]].forEach((layers, place) => {
    const [x, y] = [(place % COLUMNS) * width, Math.floor(place / COLUMNS) * height];
    for (const { image, margin } of layers)
      context.drawImage(image, x + MARGIN - margin, y + MARGIN - margin);
  });
  return sheet.toDataURL();
}
