// The layout of a result's picture: the news on the felt, and under it a paper slip with the figures and the QR code.
import { t } from '../../../i18n/language.svelte';
import { ICONS } from '../../ui/icons';
import { qrOf } from '../qr';
import { Pen, token } from './pen';
import type { Picture, Standing } from './picture';

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 60;
/** The edges of what is written on the slip. */
const LEFT = 112;
const RIGHT = WIDTH - LEFT;
const INNER = RIGHT - LEFT;
const ORNAMENT_Y = 385;
const SLIP_Y = 860;
const FIGURES_HEIGHT = 190;
const NAME_HEIGHT = 54;
const FOOT_HEIGHT = 330;
const QR_SIZE = 290;
const SOFT_INK = '#5f665c';
const RULE = 'rgba(60, 48, 20, 0.18)';

const heightOf = ({ names }: Standing) => names.length * NAME_HEIGHT + 32;

function drawFelt(pen: Pen, height: number, shines: boolean) {
  const felt = pen.glow(MIDDLE, ORNAMENT_Y, 1100, ['felt-light', 'felt', 'felt-dark'].map(token));
  pen.box([0, 0, WIDTH, height], 0, felt);
  const light = shines ? '251, 223, 145' : '3, 24, 18';
  pen.at(MIDDLE, ORNAMENT_Y, 0, () => {
    const ray = pen.glow(0, 0, 620, [`rgba(${light}, ${shines ? 0.3 : 0.2})`, `rgba(${light}, 0)`]);
    for (let turn = 0; turn < 360; turn += 20) pen.at(0, 0, turn, () => pen.path('M0 0 620-54V54z', 0, 0, 1, ray));
  });
  pen.path(`M24 24H${WIDTH - 24}V${height - 24}H24z`, 0, 0, 1, 'rgba(240, 195, 90, 0.4)', 2);
}

function drawNews(pen: Pen, { title, subtitle, headline, caption, progress }: Picture) {
  const width = WIDTH - 2 * MARGIN - 40;
  const y = progress === undefined ? 650 : 620;
  const gold = pen.fade(y - 60, y + 60, token('accent-light'), token('accent'));
  pen.text(title, MIDDLE, 110, { size: 58, paint: token('text'), width, display: true });
  pen.text(subtitle, MIDDLE, 180, { size: 36, paint: token('text-soft'), width });
  pen.text(headline, MIDDLE, y, { size: 132, paint: gold, width, display: true });
  pen.text(caption, MIDDLE, y + 118, { size: 50, paint: token('text'), width });
  if (progress === undefined) return;
  pen.box([LEFT, 796, INNER, 28], 14, token('well'));
  if (progress) pen.box([LEFT, 796, Math.max(28, INNER * progress), 28], 14, token('accent'));
}

function drawFigures(pen: Pen, figures: Picture['figures']) {
  const column = (WIDTH - 2 * MARGIN) / figures.length;
  figures.forEach(([name, value], place) => {
    const x = MARGIN + column * (place + 0.5);
    const width = column - 48;
    pen.text(String(value), x, SLIP_Y + 76, { size: 68, paint: token('ink'), width, bold: true });
    pen.text(name, x, SLIP_Y + 142, { size: 32, paint: SOFT_INK, width });
    if (place) pen.box([x - column / 2, SLIP_Y + 44, 2, 112], 0, RULE);
  });
}

function drawStanding(pen: Pen, standing: Standing, top: number) {
  const { names, won, gain, value } = standing;
  const y = top + heightOf(standing) / 2;
  const paint = won ? token('ink') : SOFT_INK;
  if (won) pen.box([MARGIN, top, WIDTH - 2 * MARGIN, heightOf(standing)], 0, 'rgba(240, 195, 90, 0.24)');
  if (won) pen.path(ICONS.trophy, LEFT - 8, y - 24, 2, token('accent-dark'), 2);
  pen.box([MARGIN, top, WIDTH - 2 * MARGIN, 2], 0, RULE);
  pen.text(value, RIGHT, y, { size: 44, paint, width: 130, align: 'right', bold: true });
  if (gain) {
    pen.box([RIGHT - 284, y - 26, 136, 52], 26, token('accent'));
    pen.text(gain, RIGHT - 216, y, { size: 30, paint: token('on-accent'), width: 112, bold: true });
  }
  const width = INNER - 60 - (gain ? 300 : 146);
  names.forEach((name, place) => {
    const line = y + (place - (names.length - 1) / 2) * NAME_HEIGHT;
    pen.text(name, LEFT + 60, line, { size: 38, paint, width, align: 'left', bold: won });
  });
}

async function drawFoot(pen: Pen, invitation: string, link: string, top: number) {
  const y = top + FOOT_HEIGHT / 2;
  const line = { width: INNER - QR_SIZE - 10, align: 'left' } as const;
  for (let x = MARGIN + 8; x < WIDTH - MARGIN; x += 24) pen.box([x, top, 12, 3], 0, RULE);
  pen.text(t.common.title, LEFT, y - 66, { ...line, size: 56, paint: token('felt'), display: true });
  pen.text(invitation, LEFT, y + 14, { ...line, size: 38, paint: token('ink') });
  pen.text(link.split('/')[2] ?? '', LEFT, y + 72, { ...line, size: 30, paint: SOFT_INK });

  // Whole pixels keep the code sharp.
  const { size, path } = await qrOf(link);
  const scale = Math.floor(QR_SIZE / size);
  const side = size * scale;
  const corner = [RIGHT + 24 - side, Math.round(y - side / 2)] as const;
  pen.box([...corner, side, side], 16, '#fff');
  pen.path(path, ...corner, scale, token('felt-dark'));
}

/** The picture, with a QR code of `link`. */
export async function draw(picture: Picture, link: string): Promise<HTMLCanvasElement> {
  const { standings = [] } = picture;
  const slip = standings.reduce((sum, standing) => sum + heightOf(standing), FIGURES_HEIGHT + FOOT_HEIGHT);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: SLIP_Y + slip + MARGIN });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('the browser gave no canvas');
  const pen = new Pen(context);

  drawFelt(pen, canvas.height, picture.won);
  context.translate(MIDDLE, ORNAMENT_Y);
  await picture.ornament(pen);
  context.resetTransform();
  drawNews(pen, picture);
  const paper = pen.fade(SLIP_Y, SLIP_Y + slip, token('paper'), token('paper-shade'));
  pen.box([MARGIN, SLIP_Y, WIDTH - 2 * MARGIN, slip], 36, paper, 30);
  drawFigures(pen, picture.figures);
  let top = SLIP_Y + FIGURES_HEIGHT;
  for (const standing of standings) {
    drawStanding(pen, standing, top);
    top += heightOf(standing);
  }
  await drawFoot(pen, picture.invitation, link, top);
  return canvas;
}
