import { editor as en } from '../../web-client/src/i18n/en/editor';
import { editor as zh } from '../../web-client/src/i18n/zh/editor';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { LAPTOP, PHONE, type Player } from './player';
import { Puzzler } from './puzzler';

/** The point of the screen at these units of a board that is 64 wide. */
async function pointAt({ page }: Player, x: number, y: number) {
  const box = await page.getByRole('application').boundingBox();
  if (!box) throw new Error('the board is not shown');
  return { x: box.x + (x * box.width) / 64, y: box.y + (y * box.width) / 64 };
}

const expectTiles = ({ page }: Player, text: string) => expect(page.locator('header p')).toHaveText(text);

test('a puzzle is laid out by thumb, dealt and published, and a friend wins it', async ({ newPlayer, server }) => {
  const maker = await newPlayer({ ...PHONE, chinese: true });
  const { page, t } = maker;
  const tap = async (x: number, y: number) => maker.pressAt(await pointAt(maker, x, y));
  await page.goto('/tiles');
  await maker.press(maker.link(t.tiles.editor));
  await expectTiles(maker, zh.tiles(0));
  await audit(page, 'editor-empty');
  await tap(28, 20);
  await tap(28, 28);
  await maker.press(zh.layerUp);
  await tap(32, 24);
  await maker.press(zh.tools.stack);
  await tap(8, 56);
  await expectTiles(maker, zh.tiles(23));
  await maker.press(zh.finish);
  await maker.press(zh.back);
  await maker.press(zh.tools.erase);
  await tap(14, 56);
  await expectTiles(maker, zh.tiles(5));
  await maker.press(zh.undo);
  await page.reload();
  await tap(32, 40);
  await expectTiles(maker, zh.tiles(24));

  await maker.press(zh.finish);
  await page.getByLabel(t.tiles.kinds).fill('3');
  await maker.press(zh.deal);
  await expect(page.getByText(zh.difficulty.easy)).toBeVisible();
  await audit(page, 'editor-graded');
  await maker.press(zh.publish);
  await expect(page.getByText(zh.lasts(730, 20_000))).toBeVisible();
  await audit(page, 'editor-published');
  const shared = await page.getByLabel(t.days.shareText).inputValue();
  const puzzle = await server.puzzle(shared.slice(shared.lastIndexOf('/') + 1));
  expect(puzzle.tiles.filter(({ blind }) => blind)).toHaveLength(18);

  const friend = new Puzzler(await newPlayer(PHONE));
  await friend.open(puzzle);
  await expect(friend.player.page.getByRole('heading', { name: friend.player.t.tiles.custom })).toBeVisible();
  await friend.tap(server.solve(puzzle));
  await expect(friend.dialog).toContainText(friend.player.t.tiles.won);
});

test('the mouse and the keys edit, and a map is opened and checked', async ({ newPlayer }) => {
  const maker = await newPlayer(LAPTOP);
  const { page, t } = maker;
  await page.goto('/tiles/editor');
  await maker.press(en.mirror);
  const from = await pointAt(maker, 4, 4);
  const to = await pointAt(maker, 60, 4);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await page.mouse.click(to.x, to.y, { button: 'right' });
  for (const key of ['ArrowLeft', 'Delete', ']', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText(`${en.place(7.5, 1.5)} ${en.blank}`)).toBeAttached();
  await expectTiles(maker, en.tiles(7));
  for (let step = 0; step < 4; step++) await page.keyboard.press('Control+z');
  await expectTiles(maker, en.tiles(0));
  await page.keyboard.press('Control+Shift+z');
  await expectTiles(maker, en.tiles(8));

  const open = (text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'map.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await maker.press(t.tiles.menu);
  await open('{"levelData": {"1": [{"rolNum": 0}]}}');
  await expect(page.getByRole('dialog')).toContainText('levelData.1[0].rowNum is missing');
  await audit(page, 'editor-menu');
  // One pile, whose first seven tiles all differ.
  const layers = Array.from({ length: 21 }, (_, layer) => [layer, [{ rolNum: 0, rowNum: 0, type: 1 + (layer % 7) }]]);
  await open(JSON.stringify({ levelData: Object.fromEntries(layers) }));
  await expectTiles(maker, en.tiles(21));
  await audit(page, 'editor-map');
  await maker.press(en.finish);
  await maker.press(en.check);
  await expect(page.getByText(t.refusals.unsolvable)).toBeVisible();
  await expect(maker.button(en.publish)).toBeDisabled();
});
