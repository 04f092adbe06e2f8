import type {
  ErrorBody,
  Guest,
  ListedRooms,
  NewRecoveryCode,
  NewRoom,
  OwnMatches,
  PlayerRecord,
  RecoveryCode,
  RecoveryStatus,
  Refusal,
  RoomLink,
  ScoreSheet,
  ServerInfo,
} from '../../protocol';

/** A request that was refused, or that reached no server: then its code is `offline`. */
export class ApiError extends Error implements Refusal {
  readonly code: string;

  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}

export const hasCode = (error: unknown, code: string) => error instanceof ApiError && error.code === code;

export const offline = () => new ApiError({ code: 'offline', message: 'the server did not answer' });

const TIMEOUT_MS = 15_000;
/** These statuses come from a proxy and never from the server, so their body is ignored. */
const GATEWAY_ERRORS = [502, 504];

export async function call<T>(
  method: string,
  path: string,
  token?: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<T> {
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body) headers.set('Content-Type', 'application/json');
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  let refusal: Refusal | undefined;
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    if (response.status === 204) return undefined as T;
    if (response.ok) return (await response.json()) as T;
    if (!GATEWAY_ERRORS.includes(response.status)) refusal = ((await response.json()) as Partial<ErrorBody>).error;
  } catch {
    // No answer, or a proxy's error page: either way the server wasn't reached.
  } finally {
    clearTimeout(timer);
  }
  throw typeof refusal?.code === 'string' ? new ApiError(refusal) : offline();
}

export const api = {
  createGuest: (name: string) => call<Guest>('POST', '/players', undefined, { name }),
  renameGuest: (token: string, name: string) => call<Guest>('PATCH', '/players/me', token, { name }),
  session: (token?: string) => call<Guest>('POST', '/session', token),
  deleteGuest: (token: string) => call<undefined>('DELETE', '/players/me', token),
  recovery: (token: string) => call<RecoveryStatus>('GET', '/players/me/recovery', token),
  newRecoveryCode: (token: string, how: NewRecoveryCode) =>
    call<RecoveryCode>('POST', '/players/me/recovery', token, how),
  recover: (code: string) => call<Guest>('POST', '/recoveries', undefined, { code }),
  record: (token: string) => call<PlayerRecord>('GET', '/players/me/record', token),
  matches: (token: string, page = 0) =>
    call<OwnMatches>('GET', `/players/me/matches?page=${page}&skip_unplayed=true`, token),
  scoreSheet: (id: string, token?: string) => call<ScoreSheet>('GET', `/matches/${id}`, token),
  createRoom: (token: string, room: NewRoom) => call<RoomLink>('POST', '/rooms', token, room),
  listedRooms: (token?: string) => call<ListedRooms>('GET', '/rooms', token),
  room: (id: string) => call<RoomLink>('GET', `/rooms/${id}`),
  server: () => call<ServerInfo>('GET', '/server'),
};

export function socketUrl(room: string): string {
  return `${location.origin.replace(/^http/, 'ws')}/api/v1/rooms/${room}/ws`;
}
