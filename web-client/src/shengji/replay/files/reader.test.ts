import { expect, test } from 'vitest';
import { RecordError } from '../record-error';
import { EVENTS, sample } from '../sample';
import { entriesIn, MOST_HANDS, read, textOf } from './reader';

const line = JSON.stringify(sample());
const pretty = JSON.stringify(sample(), null, 2);
const changed = (changes: object) => JSON.stringify({ ...sample(), ...changes });

const findings = (text: string) =>
  entriesIn(text)
    .map(read)
    .map((hand) => (hand instanceof RecordError ? `${hand.line} ${hand.message.trim()}` : 'hand'));

test.each<[string, string, string[]]>([
  ['a download', `${line}\n`, ['hand']],
  ['a pretty record', pretty, ['hand']],
  ['pretty records in a row', `${pretty}\n${pretty}`, ['hand', 'hand']],
  ['downloads joined on one line', line + line, ['hand', 'hand']],
  ['a list', `[${line},${line}]`, ['hand', 'hand']],
  ['a pretty list', JSON.stringify([sample(), sample()], null, '\t'), ['hand', 'hand']],
  ['CRLF and blank lines', `\r\n${line}\r\n\r\n${line}\r\n`, ['hand', 'hand']],
  ['unknown events and fields', changed({ note: 1, events: [{ type: 'constructor' }, ...EVENTS] }), ['hand']],
  ['a cut-off last line', `${line}\n\n${line.slice(0, 500)}`, ['hand', '3 cutOff']],
  ['a cut-off line among others', `${line.slice(0, 503)}\n${line}`, ['1 cutOff', 'hand']],
  ['a stray line', `${line}\n2 hands in 0.1 s\n${line}`, ['hand', '2 notJson', 'hand']],
  ['a slip in a pretty record', pretty.replace('"forty",', '"forty"'), ['4 notJson']],
  ['nothing', ' \n[]', []],
  ['another kind of file', 'name,points\nMei,40\n', ['1 notJson']],
  ['other JSON', '{"moves": []}', ['1 notRecord']],
  ['a newer format', '\n{"format": 2}', ['2 newer 2']],
  ['three names', changed({ names: ['a', 'b', 'c'] }), ['1 field names']],
  ['a card that doesn’t exist', line.replace('"D3"', '"D1"'), ['1 field events[1].cards']],
  ['a card dealt twice', line.replace('"SK"', '"H2"'), ['1 cards events[2]']],
  ['a card that isn’t held', line.replace('["S3"]', '["S4"]'), ['1 cards events[13]']],
  ['no result', changed({ events: EVENTS.slice(0, -1) }), ['1 unfinished']],
])('%s', (_, text, expected) => {
  expect(findings(text)).toEqual(expected);
});

test('a byte order mark tells the encoding', () => {
  const little = [...`\ufeff${line}`].flatMap((char) => [char.charCodeAt(0) & 255, char.charCodeAt(0) >> 8]);
  const big = little.map((_, at) => little[at ^ 1] ?? 0);
  for (const bytes of [new TextEncoder().encode(`\ufeff${line}`), little, big]) {
    expect(textOf(Uint8Array.from(bytes))).toBe(line);
  }
});

test('the search for records stops past the limit', () => {
  expect(entriesIn('{}\n'.repeat(MOST_HANDS * 2))).toHaveLength(MOST_HANDS + 1);
});
