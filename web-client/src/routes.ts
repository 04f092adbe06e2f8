export type Route = { page: 'home' } | { page: 'room'; id: string } | { page: 'unknown' };

export function routeOf(path: string): Route {
  if (path === '/') return { page: 'home' };
  const id = /^\/r\/([^/]+)\/?$/.exec(path)?.[1];
  return id ? { page: 'room', id } : { page: 'unknown' };
}

export const roomPath = (id: string) => `/r/${id}`;

/** The room id in a typed code, a link, or a whole pasted message with a link in it. */
export function roomIdIn(typed: string): string | null {
  // NFKC turns the full-width letters of a Chinese keyboard into plain ones.
  const text = typed.normalize('NFKC').toLowerCase();
  const id = (/\/r\/([a-z0-9-]+)/.exec(text)?.[1] ?? text).replace(/[\s-]/g, '');
  return /^[a-z0-9]{10}$/.test(id) ? id : null;
}

/** A room id in two halves, to read aloud. */
export const spokenId = (id: string) => `${id.slice(0, 5)} ${id.slice(5)}`.toUpperCase();
