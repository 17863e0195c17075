/** The store's icon, drawn in code: four cards, of which two are up and show the same sound. */
import { PNG } from 'pngjs';

export const ICON_SIZES = { small: 108, large: 512 } as const;
export const iconPath = (size: number): string => `assets/images/icon-${size}.png`;

type Color = readonly [number, number, number];

const TABLE: Color = [24, 32, 74];
const BACK: Color = [64, 104, 214];
const FACE: Color = [255, 248, 232];
const INK: Color = [240, 96, 56];

// In icon widths, from the middle. The store crops the icon to a circle.
const CARD_OFFSET = 0.16;
const CARD_HALF = 0.143;
const BAR_PITCH = 0.046;
const BAR_HEIGHTS = [0.025, 0.06, 0.09, 0.05, 0.03];

export function drawIcon(size: number): Buffer {
  const image = new PNG({ width: size, height: size });
  for (let pixel = 0; pixel < size * size; pixel += 1) {
    const [x, y] = [((pixel % size) + 0.5) / size - 0.5, (Math.floor(pixel / size) + 0.5) / size - 0.5];
    image.data.set([...colorAt(x, y, size), 255], 4 * pixel);
  }
  return PNG.sync.write(image, { filterType: 1 });
}

function colorAt(x: number, y: number, size: number): readonly number[] {
  const [u, v] = [x - Math.sign(x) * CARD_OFFSET, y - Math.sign(y) * CARD_OFFSET];
  const fromCard = outside(u, v, CARD_HALF, CARD_HALF, 0.035) * size;
  if (fromCard > 1) return TABLE;
  const isUp = x * y > 0;
  const card = paint(TABLE, isUp ? FACE : BACK, fromCard);
  if (!isUp) return paint(card, TABLE, outside(u, v, 0.03, 0.03, 0.03) * size);
  const bar = Math.round(u / BAR_PITCH);
  const height = BAR_HEIGHTS[bar + 2];
  return height ? paint(card, INK, outside(u - bar * BAR_PITCH, v, 0.014, height, 0.014) * size) : card;
}

/** How far a point is outside a rounded box at the origin; negative inside it. */
function outside(x: number, y: number, halfWidth: number, halfHeight: number, radius: number): number {
  return (
    Math.hypot(Math.max(0, Math.abs(x) - halfWidth + radius), Math.max(0, Math.abs(y) - halfHeight + radius)) - radius
  );
}

/** Blends over the one pixel that an edge crosses. */
function paint(under: readonly number[], color: Color, pixelsOutside: number): number[] {
  const cover = Math.min(1, Math.max(0, 0.5 - pixelsOutside));
  return color.map((channel, index) => Math.round(channel * cover + (under[index] ?? 0) * (1 - cover)));
}
