/** Pictures as SVG path data, to be drawn on a canvas at any size. */

export type Pen = CanvasRenderingContext2D;

/** `ink` is the colour of whatever names none of its own. */
export type Drawing = ((pen: Pen, ink: string) => void) | readonly Drawing[];

export function draw(drawing: Drawing, pen: Pen, ink: string): void {
  if (typeof drawing === "function") drawing(pen, ink);
  else for (const part of drawing) draw(part, pen, ink);
}

export const fill =
  (path: string, colour?: string): Drawing =>
  (pen, ink) => {
    pen.fillStyle = colour ?? ink;
    pen.fill(new Path2D(path));
  };

export const line =
  (path: string, width: number, colour?: string): Drawing =>
  (pen, ink) => {
    pen.strokeStyle = colour ?? ink;
    pen.lineWidth = width;
    pen.lineCap = pen.lineJoin = "round";
    pen.stroke(new Path2D(path));
  };

/** A negative scale turns it upside down. */
export const placed =
  (drawing: Drawing, x: number, y: number, scale = 1, scaleDown = scale): Drawing =>
  (pen, ink) => {
    pen.save();
    pen.transform(scale, 0, 0, scaleDown, x, y);
    draw(drawing, pen, ink);
    pen.restore();
  };

export const clipped =
  (drawing: Drawing, path: string): Drawing =>
  (pen, ink) => {
    pen.save();
    pen.clip(new Path2D(path));
    draw(drawing, pen, ink);
    pen.restore();
  };

/** Fills a rectangle at the origin with colours that run from its top, at 0, to its foot, at 1. */
export const wash =
  (width: number, height: number, stops: readonly (readonly [number, string])[]): Drawing =>
  (pen) => {
    const gradient = pen.createLinearGradient(0, 0, 0, height);
    for (const [at, colour] of stops) gradient.addColorStop(at, colour);
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, width, height);
  };

/** A blurred shadow beneath it. `blur` and `drop` are in the drawing's own units. */
export const shadowed =
  (drawing: Drawing, colour: string, blur: number, drop = 0): Drawing =>
  (pen, ink) => {
    const { a: scale } = pen.getTransform();
    pen.save();
    pen.shadowColor = colour;
    pen.shadowBlur = blur * scale;
    pen.shadowOffsetY = drop * scale;
    draw(drawing, pen, ink);
    pen.restore();
  };
