/**
 * Building blocks for vector drawings, made from SVG path data and drawn on a canvas at any size.
 */

export type Context2D = CanvasRenderingContext2D;

/**
 * A function that draws, or a list of drawings. `defaultColour` is for parts that set no colour.
 */
export type Drawing = ((context: Context2D, defaultColour: string) => void) | readonly Drawing[];

export function draw(drawing: Drawing, context: Context2D, defaultColour: string): void {
  if (typeof drawing === "function") drawing(context, defaultColour);
  else for (const part of drawing) draw(part, context, defaultColour);
}

export const fill =
  (path: string, colour?: string): Drawing =>
  (context, defaultColour) => {
    context.fillStyle = colour ?? defaultColour;
    context.fill(new Path2D(path));
  };

export const line =
  (path: string, width: number, colour?: string): Drawing =>
  (context, defaultColour) => {
    context.strokeStyle = colour ?? defaultColour;
    context.lineWidth = width;
    context.lineCap = context.lineJoin = "round";
    context.stroke(new Path2D(path));
  };

/**
 * Moves a drawing to (x, y) and scales it. A negative scale turns it upside down. `scaleY` gives it
 * a different vertical scale.
 */
export const placed =
  (drawing: Drawing, x: number, y: number, scale = 1, scaleY = scale): Drawing =>
  (context, defaultColour) => {
    context.save();
    context.transform(scale, 0, 0, scaleY, x, y);
    draw(drawing, context, defaultColour);
    context.restore();
  };

export const clipped =
  (drawing: Drawing, path: string): Drawing =>
  (context, defaultColour) => {
    context.save();
    context.clip(new Path2D(path));
    draw(drawing, context, defaultColour);
    context.restore();
  };

/** Fills a rectangle at the origin. Colour stops run from 0 at its top to 1 at its bottom. */
export const verticalGradient =
  (width: number, height: number, stops: readonly (readonly [number, string])[]): Drawing =>
  (context) => {
    const gradient = context.createLinearGradient(0, 0, 0, height);
    for (const [at, colour] of stops) gradient.addColorStop(at, colour);
    context.fillStyle = gradient;
    context.fillRect(0, 0, width, height);
  };

/** Adds a blurred shadow. `blur` and `drop` are in the drawing's own units. */
export const shadowed =
  (drawing: Drawing, colour: string, blur: number, drop = 0): Drawing =>
  (context, defaultColour) => {
    // A canvas does not apply its transform to shadows, so their sizes are scaled here.
    const { a: scale } = context.getTransform();
    context.save();
    context.shadowColor = colour;
    context.shadowBlur = blur * scale;
    context.shadowOffsetY = drop * scale;
    draw(drawing, context, defaultColour);
    context.restore();
  };
