import { replayOf, type Replay } from '../frames';
import { recordFrom } from '../record';
import { RecordError } from '../record-error';

export const MOST_MEGABYTES = 64;
export const MOST_HANDS = 50_000;

/** The text of one record, not yet parsed. */
export interface Entry {
  line: number;
  text: string;
  /** Whether it stops with a brace still open. */
  cutOff: boolean;
}

/** Windows PowerShell writes UTF-16, with a byte order mark. */
export function textOf(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** A line like this begins a new record, even if the one before is unfinished. */
const OPENING = /^\{\s*"(format|game|rules|names|events)"/;

function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** Where the object that begins at `start` ends, and how many line ends it spans. */
function objectAt(text: string, start: number): { end: number; lines: number; cutOff: boolean } {
  let depth = 0;
  let lines = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === '\n') {
      if (OPENING.test(text.slice(at + 1, at + 40))) return { end: at, lines, cutOff: true };
      lines++;
      quoted = false;
    } else if (char === '"') quoted = !quoted;
    else if (quoted) at += char === '\\' && text[at + 1] !== '\n' ? 1 : 0;
    else if (char === '{') depth++;
    else if (char === '}' && --depth === 0) return { end: at + 1, lines, cutOff: false };
  }
  return { end: text.length, lines, cutOff: true };
}

/**
 * Finds the records in a file: alone, in a list or one after another, on one line each or on many.
 * Any other line is an entry too, so that it is reported. It stops one past `MOST_HANDS`.
 */
export function entriesIn(text: string): Entry[] {
  const entries: Entry[] = [];
  let at = 0;
  let line = 1;
  while (at < text.length && entries.length <= MOST_HANDS) {
    const char = text.charAt(at);
    if (' \t\r\n[],\ufeff'.includes(char)) {
      if (char === '\n') line++;
      at++;
      continue;
    }
    const { end, lines, cutOff } =
      char === '{' ? objectAt(text, at) : { end: endOfLine(text, at), lines: 0, cutOff: false };
    entries.push({ line, text: text.slice(at, end), cutOff });
    // What doesn't begin as JSON is some other kind of file.
    if (char !== '{' && entries.length === 1 && !text.includes('"events"')) break;
    at = end;
    line = line + lines;
  }
  return entries;
}

/** Some browsers say where the JSON is wrong. For the others, this gives the record's first line. */
function lineOf(error: unknown, { line, text }: Entry): number {
  const message = String(error);
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
  return line - 1 + Number(/line (\d+) column/.exec(message)?.[1] ?? text.slice(0, position).split('\n').length);
}

export function read(entry: Entry): Replay | RecordError {
  if (entry.cutOff) return new RecordError('cutOff', '', entry.line);
  try {
    return replayOf(recordFrom(JSON.parse(entry.text)));
  } catch (error) {
    if (error instanceof RecordError) return new RecordError(error.kind, error.detail, entry.line);
    return new RecordError('notJson', '', lineOf(error, entry));
  }
}
