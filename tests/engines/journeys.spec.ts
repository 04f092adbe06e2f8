import { en, type Messages } from '../../web-client/src/i18n/en';
import { replay } from '../../web-client/src/i18n/en/replay';
import { tiles } from '../../web-client/src/i18n/en/tiles';
import { zh } from '../../web-client/src/i18n/zh';
import { DOUBLE_TAP_MS } from '../../web-client/src/tiles/play/double-tap';
import { layoutFaults } from '../browser/geometry';
import { expect, test } from './fixtures';
import { button, type Visitor } from './visitor';

const PHONE = { width: 360, height: 620 };
const DESKTOP = { width: 1280, height: 800 };

const ROOM = { pace: 'brisk', ai_level: 'normal', rules: { first_banker: 0 } } as const;

const CARDS = { css: '[data-card]' };
const RAISED = { css: '[data-card][aria-pressed=true]' };
const PACK = [...[...'SHCD'].flatMap((suit) => [...'234567890JQKA'].map((rank) => suit + rank)), 'jk', 'JK'];

async function startAlone(visitor: Visitor, t: Messages, name: string) {
  await visitor.fill(t.common.yourName, name);
  await visitor.tap(button(t.room.enter));
  await visitor.see(button(t.lobby.start));
  await visitor.photograph(`lobby-${t === zh ? 'zh' : 'en'}`);
  await visitor.tap(button(t.lobby.start));
}

/** Waits for the button of that name, raises so many cards that aren't dimmed, and sends them. */
async function move(visitor: Visitor, name: string, count: number) {
  await visitor.see(button(name));
  const held = await visitor.count(CARDS);
  for (let raised = await visitor.count(RAISED); raised < count; raised++) {
    await visitor.tap({ css: '[data-card][aria-pressed=false]:not(.dimmed)' });
    await expect.poll(() => visitor.count(RAISED)).toBe(raised + 1);
  }
  await visitor.tap(button(name));
  await expect.poll(() => visitor.count(CARDS)).toBeLessThan(held);
}

test.describe(() => {
  test.use({ deck: PACK.join(' ') });

  test('a hand is played from a link, with a reload in the middle, and replayed', async ({ server, visitor }) => {
    const hand = () => visitor.read(CARDS, (cards) => cards.map((card) => card.dataset.card));
    await visitor.resize(PHONE);
    await visitor.open(await server.createRoom({ game: 'classic', ...ROOM }));
    await startAlone(visitor, en, 'Mei');
    await move(visitor, en.table.bury, 6);
    for (let trick = 0; trick < 5; trick++) await move(visitor, en.table.play, 1);

    await visitor.see(button(en.table.play));
    const held = await hand();
    expect(held).toHaveLength(7);
    await visitor.reload();
    await expect.poll(hand).toEqual(held);
    await visitor.photograph('hand');
    // The last card needs no tap.
    for (let left = held.length; left > 1; left--) await move(visitor, en.table.play, 1);

    await visitor.see(button(en.result.nextHand));
    await visitor.photograph('result');
    await visitor.tap({ css: 'a', name: en.result.replay });
    const nextNote = async () => {
      await visitor.tap(button(replay.nextTrick));
      return visitor.read({ css: '[role=status]' }, (notes) => notes.map((note) => note.textContent).join());
    };
    // The stages before the first trick are steps too.
    await expect.poll(nextNote).toContain('won the trick');
    await visitor.photograph('replay');
  });
});

test.describe(() => {
  test.use({ deck: [...PACK, ...PACK].join(' ') });

  test('a Tractor table fits a phone and a desktop, plain and in elder mode', async ({ server, visitor }) => {
    await visitor.resize(PHONE);
    await visitor.open(await server.createRoom({ game: 'tractor', ...ROOM }));
    await visitor.reload({ language: 'zh' });
    await startAlone(visitor, zh, '王小明的外婆');
    await visitor.see(button(zh.table.bury));

    for (const mode of ['plain', 'elder']) {
      await visitor.reload({ elder: mode === 'elder' });
      await expect.poll(() => visitor.count(CARDS)).toBe(33);
      expect(await visitor.count({ css: 'html.elder' })).toBe(Number(mode === 'elder'));
      for (const size of [PHONE, DESKTOP]) {
        await visitor.resize(size);
        await expect.poll(() => visitor.driver.executeScript(layoutFaults), `${mode} at ${size.width}`).toEqual([]);
        await visitor.photograph(`tractor-${mode}-${size.width}`);
      }
    }
  });
});

test('a tile puzzle is won by taps', async ({ server, visitor }) => {
  const puzzle = await server.todays('warmup');
  await visitor.resize(PHONE);
  await visitor.open(`/tiles/${puzzle.id}`);
  await visitor.see({ css: '[data-tile]' });
  await visitor.photograph('tiles');
  for (const tile of server.solve(puzzle)) {
    await visitor.tap({ css: `[data-tile="${tile}"]` });
    // A quicker tap on the tile beneath would be ignored.
    await visitor.driver.sleep(DOUBLE_TAP_MS);
  }
  await visitor.see({ css: '[role=dialog]', name: tiles.won });
  await visitor.photograph('tiles-won');
  await visitor.tap(button(en.days.share));
  await visitor.see({ css: '[role=dialog] img[src^="data:image/jpeg"]' });
  await visitor.photograph('tiles-picture');
});
