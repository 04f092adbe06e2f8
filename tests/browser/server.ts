import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type {
  Daily,
  DealtPuzzle,
  NewPractice,
  NewRoom,
  PuzzleLevel,
  PuzzleLink,
  RoomLink,
} from '../../web-client/src/protocol';

export const BINARY = process.env.PAIZHUO_BIN ?? fileURLToPath(new URL('../../target/debug/paizhuo', import.meta.url));

/** A time zone where it is about noon, so that no test sees the day turn over. Etc/GMT+1 is an hour behind UTC. */
function middayZone(): string {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

/** Two time zones exactly a day apart, the earlier first. Midnight is at least an hour from both. */
export const zonesADayApart = (): [string, string] =>
  [11, 12].includes(new Date().getUTCHours()) ? ['Etc/GMT+10', 'Etc/GMT-14'] : ['Etc/GMT+12', 'Etc/GMT-12'];

/** The real binary, on a free port, with a database of its own. */
export class Server {
  url = 'http://127.0.0.1:0';
  /** More flags, from the next start on. */
  flags: string[] = [];
  #zone = middayZone();
  readonly #folder = mkdtempSync(join(tmpdir(), 'paizhuo-browser-'));
  readonly #deck: string | undefined;
  #process: ChildProcess | null = null;

  /** With a `deck`, every hand is dealt in that order, the kitty last. */
  constructor(deck?: string) {
    this.#deck = deck;
  }

  /** After the first time, it starts on the same port and database. */
  async start() {
    const flags = [
      '--listen',
      new URL(this.url).host,
      '--database',
      `sqlite://${this.#folder}/test.db`,
      '--timezone',
      this.#zone,
      '--no-rate-limits',
      ...this.flags,
      ...(this.#deck ? ['--fixed-deck', this.#deck] : []),
    ];
    const child = (this.#process = spawn(BINARY, flags, { stdio: ['ignore', 'pipe', 'pipe'] }));
    let log = '';
    child.stderr.on('data', (chunk) => (log += chunk));
    this.url = await new Promise((resolve, reject) => {
      child.on('error', reject).on('close', () => reject(new Error(`${BINARY} ended before it listened: ${log}`)));
      createInterface(child.stdout).on('line', (line) => {
        const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
        if (url) resolve(url[0]);
      });
    });
  }

  async restartIn(zone: string) {
    await this.kill();
    this.#zone = zone;
    await this.start();
  }

  async kill() {
    const child = this.#process;
    this.#process = null;
    if (child?.pid && child.kill('SIGKILL')) await once(child, 'exit');
  }

  /** Runs `paizhuo backup` or `paizhuo restore`, always on the same file. */
  copy(command: 'backup' | 'restore') {
    execFileSync(BINARY, [command, `${this.#folder}/copy.db`, '--database', `${this.#folder}/test.db`]);
  }

  /** Makes every room's last move a week old. The server must be down. */
  skipAWeek() {
    const script = 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])';
    const sql = ['room_log', 'new_entries'].map((table) => `UPDATE ${table} SET at = at - 604800000`).join(';');
    execFileSync('python3', ['-c', script, `${this.#folder}/test.db`, sql]);
  }

  async dispose() {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** The link to a new room, whose host will be the first to join. */
  async createRoom(room: NewRoom): Promise<string> {
    return `${this.url}/r/${(await this.#call<RoomLink>('/rooms', room)).id}`;
  }

  async practice(wanted: NewPractice): Promise<DealtPuzzle> {
    return this.puzzle((await this.#call<PuzzleLink>('/puzzles/practice', wanted)).id);
  }

  async todays(level: PuzzleLevel): Promise<DealtPuzzle> {
    return this.puzzle(`${(await this.#call<Daily>('/puzzles/daily')).date}-${level}`);
  }

  puzzle(id: string): Promise<DealtPuzzle> {
    return this.#call(`/puzzles/${id}`);
  }

  /** The picks that `paizhuo tiles solve` finds. */
  solve(puzzle: DealtPuzzle): number[] {
    const file = join(this.#folder, 'puzzle.json');
    writeFileSync(file, JSON.stringify(puzzle));
    const answer = execFileSync(BINARY, ['tiles', 'solve', file, '--seconds', '60', '--json'], { encoding: 'utf8' });
    return (JSON.parse(answer) as { moves: number[] }).moves;
  }

  async #call<T>(path: string, body?: object): Promise<T> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as T;
  }
}
