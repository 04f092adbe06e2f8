import type { Pen } from '../../shared/sharing/picture/pen';
import sheep from '../themes/farm/sheep.svg?raw';
import farm from '../themes/farm/theme';

const SIDE = 220;
type Place = [x: number, y: number, degrees: number];
// prettier-ignore
const PLACES: Record<'won' | 'lost', Place[]> = {
  won: [[-195, 22, -13], [195, 22, 13], [0, -12, 0]],
  lost: [[-215, 10, -6], [228, 18, 166], [0, -8, 5]],
};

/** Three sheep, whatever the puzzle holds. After a loss, one has fallen over. */
export async function drawSheep(pen: Pen, ending: keyof typeof PLACES) {
  const image = new Image();
  // Firefox draws an SVG on a canvas only if it states its size.
  const sized = sheep.replace('<svg', `<svg width="${SIDE}" height="${SIDE}"`);
  image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  await image.decode();
  const edge = -SIDE / 2;
  for (const [x, y, degrees] of PLACES[ending]) {
    pen.at(x, y, degrees, () => {
      pen.box([edge, edge, SIDE, SIDE + 10], 34, farm.colour, 30);
      pen.box([edge, edge, SIDE, SIDE - 14], 34, pen.fade(edge, -edge, '#fffef9', '#f7efd8'));
      pen.context.drawImage(image, edge + 28, edge + 18, SIDE - 56, SIDE - 56);
    });
  }
}
