import type { Game, Seat } from '../protocol';
// eslint-disable-next-line no-restricted-imports -- The guide has a path for each game.
import { GAMES } from '../shengji/generated/rules';

export type TilesRoute =
  { page: 'tiles' } | { page: 'archive'; date: string | undefined } | { page: 'puzzle' | 'solution'; id: string };

export type Route =
  | { page: 'home' | 'learn' | 'history' | 'profile' | 'editor' | 'unknown' }
  | { page: 'room' | 'match' | 'group'; id: string }
  /** The id `new` stands for the page that makes one. */
  | { page: 'tournament'; id: string; screen: boolean }
  /** Without an id, it opens a file. */
  | { page: 'replay'; id: string | undefined }
  | { page: 'rules'; game: Game }
  | { page: 'rule-set'; code: string }
  /** Without a date, it is today's. */
  | { page: 'daily'; date: string | undefined }
  | TilesRoute;

export function routeOf(path: string): Route {
  if (path === '/') return { page: 'home' };
  const [, top, first, second] = path.split('/');
  if (top === 'tiles') return tilesRouteOf(first?.toLowerCase(), second);
  if (top === 'rules' && first?.toLowerCase() === 'set') return { page: 'rule-set', code: second ?? '' };
  if (top === 'rules') return rulesRouteOf(first?.toLowerCase());
  if (top === 'learn' || top === 'history' || top === 'profile') return { page: top };
  if (top === 'daily') return { page: top, date: first ? (/^[\d-]+/.exec(first)?.[0] ?? first) : undefined };
  const hex = /^[0-9a-z]+/.exec(first?.toLowerCase() ?? '')?.[0];
  if (top === 'replay') return { page: top, id: hex };
  if (top === 'match' && hex) return { page: top, id: hex };
  if (top === 'g' && hex) return { page: 'group', id: hex };
  if (top === 't') return { page: 'tournament', id: hex ?? 'new', screen: /^screen/i.test(second ?? '') };
  const id = /^\/r\/([^/]+)\/?$/.exec(path)?.[1];
  return id ? { page: 'room', id } : { page: 'unknown' };
}

function rulesRouteOf(typed = ''): Route {
  const name = /^[a-z]+/.exec(typed)?.[0] ?? 'classic';
  const game = GAMES.find((each) => each === name);
  return game ? { page: 'rules', game } : { page: 'unknown' };
}

function tilesRouteOf(first = '', second = ''): Route {
  if (!first) return { page: 'tiles' };
  if (first === 'editor') return { page: first };
  if (first === 'archive') return { page: 'archive', date: second || undefined };
  // A chat app may take the punctuation after a link for part of it.
  const id = /^[a-z0-9-]+/.exec(first)?.[0];
  return id ? { page: second === 'solution' ? 'solution' : 'puzzle', id } : { page: 'unknown' };
}

export const roomPath = (id: string) => `/r/${id}`;
export const tournamentPath = (id: string) => `/t/${id}`;
export const screenPath = (id: string) => `/t/${id}/screen`;
export const rulesPath = (game?: Game) => `/rules${game ? `/${game}` : ''}`;
export const ruleSetPath = (code: string) => `/rules/set/${code}`;
export const LEARN_PATH = '/learn';
export const HISTORY_PATH = '/history';
export const PROFILE_PATH = '/profile';
export const matchPath = (id: string, seat: Seat | null = null) => `/match/${id}${seat ? `?seat=${seat}` : ''}`;
/** The query may name the `seat` to look from, and ask for a `review`. */
export const replayPath = (id?: string, query = '') => `/replay${id ? `/${id}` : ''}${query && `?${query}`}`;
export const dailyPath = (date?: string) => `/daily${date ? `/${date}` : ''}`;
export const TILES_PATH = '/tiles';
export const EDITOR_PATH = '/tiles/editor';
export const archivePath = (date?: string) => `/tiles/archive${date ? `/${date}` : ''}`;
export const groupPath = (id: string) => `/g/${id}`;
export const puzzlePath = (id: string) => `/tiles/${id}`;
export const solutionPath = (id: string) => `/tiles/${id}/solution`;

/** The room id in a typed code, a link, or a whole pasted message with a link in it. */
export function roomIdIn(typed: string): string | null {
  // NFKC turns the full-width letters of a Chinese keyboard into plain ones.
  const text = typed.normalize('NFKC').toLowerCase();
  const id = (/\/r\/([a-z0-9-]+)/.exec(text)?.[1] ?? text).replace(/[\s-]/g, '');
  return /^[a-z0-9]{10}$/.test(id) ? id : null;
}

/** A room id in two halves, to read aloud. */
export const spokenId = (id: string) => `${id.slice(0, 5)} ${id.slice(5)}`.toUpperCase();
