type Paint = string | CanvasGradient;
type Box = [x: number, y: number, width: number, height: number];

interface Lettering {
  size: number;
  paint: Paint;
  /** Longer text is set smaller, and then narrower. None is cut. */
  width: number;
  align?: CanvasTextAlign;
  bold?: boolean;
  display?: boolean;
}

/** A variable of `tokens.css`. */
export const token = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** The few shapes that a picture is made of. */
export class Pen {
  readonly context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  /** `y` is the middle of the line. */
  text(text: string, x: number, y: number, { size, paint, width, align = 'center', bold, display }: Lettering) {
    const { context } = this;
    const fontOf = (pixels: number) =>
      `${bold || display ? 700 : 400} ${pixels}px ${token(display ? 'font-display' : 'font')}`;
    context.font = fontOf(size);
    const fitted = size * Math.min(1, Math.max(0.4, width / context.measureText(text).width));
    context.font = fontOf(fitted);
    context.textAlign = align;
    context.fillStyle = paint;
    // Browsers disagree on where the `middle` baseline is.
    context.fillText(text, x, y + fitted * 0.36, width);
  }

  /** iOS 15 has no `roundRect`. */
  box([x, y, width, height]: Box, radius: number, paint: Paint, shadow = 0) {
    const { context } = this;
    context.save();
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(x + width, y, x + width, y + height, radius);
    context.arcTo(x + width, y + height, x, y + height, radius);
    context.arcTo(x, y + height, x, y, radius);
    context.arcTo(x, y, x + width, y, radius);
    context.shadowColor = 'rgba(0, 0, 0, 0.4)';
    context.shadowBlur = shadow;
    context.shadowOffsetY = shadow / 3;
    context.fillStyle = paint;
    context.fill();
    context.restore();
  }

  /** Fills an SVG path, or strokes it if it has a `stroke` width. */
  path(path: string, x: number, y: number, scale: number, paint: Paint, stroke?: number) {
    const { context } = this;
    this.at(x, y, 0, () => {
      context.scale(scale, scale);
      context.fillStyle = context.strokeStyle = paint;
      context.lineCap = context.lineJoin = 'round';
      context.lineWidth = stroke ?? 1;
      if (stroke) context.stroke(new Path2D(path));
      else context.fill(new Path2D(path));
    });
  }

  /** Draws with the origin moved, and turned by so many degrees. */
  at(x: number, y: number, degrees: number, draw: () => void) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((degrees * Math.PI) / 180);
    draw();
    this.context.restore();
  }

  /** From one colour at `top` to another at `bottom`. */
  fade(top: number, bottom: number, from: string, to: string): CanvasGradient {
    return withColours(this.context.createLinearGradient(0, top, 0, bottom), [from, to]);
  }

  /** Through the colours, outwards from a point. */
  glow(x: number, y: number, radius: number, colours: string[]): CanvasGradient {
    return withColours(this.context.createRadialGradient(x, y, 0, x, y, radius), colours);
  }
}

function withColours(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  colours.forEach((colour, place) => gradient.addColorStop(place / (colours.length - 1), colour));
  return gradient;
}
