import type { Refusal, Request, ServerMessage, Update } from '../../protocol';

export type Answer = Extract<ServerMessage, { type: 'ack' | 'error' }>;

export interface Listener {
  update(update: Update): void;
  /** The socket has been welcomed, or lost. */
  online(online: boolean): void;
  /** The server has said not to come back. */
  ended(refusal: Refusal): void;
}

const FINAL_CLOSE = 4001;
const CONNECT_MS = 8000;
const WAKE_SILENCE_MS = 2000;
const ANSWER_SILENCE_MS = 6000;
const HEARTBEAT_MS = 20_000;
const RESEND_MS = 1000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const CLOSED: Answer = { type: 'error', id: null, code: 'closed', message: 'the connection is closed' };

type Timer = ReturnType<typeof setTimeout> | undefined;

/** `crypto.randomUUID` is missing on plain http. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('-');
}

/**
 * A room's socket that mends itself. A command keeps its id until it is answered, however many sockets
 * that takes, so the server applies it once.
 */
export class Connection {
  readonly #open: () => WebSocket;
  readonly #token: string;
  readonly #listener: Listener;
  readonly #unanswered = new Map<string, { frame: string; settle: (answer: Answer) => void }>();
  readonly #heartbeat = setInterval(() => this.#probe(ANSWER_SILENCE_MS), HEARTBEAT_MS);
  #socket: WebSocket | null = null;
  #welcomed = false;
  #closed = false;
  #seq = 0;
  #failures = 0;
  #lastRefusal: Refusal | null = null;
  #retry: Timer;
  #silence: Timer;

  constructor(open: () => WebSocket, token: string, listener: Listener) {
    this.#open = open;
    this.#token = token;
    this.#listener = listener;
    this.#connect();
  }

  send(command: Request): Promise<Answer> {
    if (this.#closed) return Promise.resolve(CLOSED);
    const id = randomId();
    return new Promise((settle) => {
      this.#unanswered.set(id, { frame: JSON.stringify({ ...command, id }), settle });
      this.#transmit(id);
    });
  }

  /** For when the page returns to the front or the network changes: a phone kills sockets without a word. */
  wake() {
    if (this.#closed) return;
    if (!this.#socket) return this.#connect();
    if (!this.#welcomed) return;
    this.#stopWaiting();
    this.#probe(WAKE_SILENCE_MS);
  }

  /** Replaces the socket with a new one. */
  renew() {
    if (!this.#closed) this.#connect();
  }

  close() {
    this.#closed = true;
    this.#drop();
    clearInterval(this.#heartbeat);
    this.#unanswered.forEach(({ settle }) => settle(CLOSED));
    this.#unanswered.clear();
  }

  #connect() {
    this.#drop();
    const socket = (this.#socket = this.#open());
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token: this.#token, since: this.#seq }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data as string) as ServerMessage);
    socket.onclose = ({ code }) => (code === FINAL_CLOSE ? this.#end() : this.#lose());
    this.#expect(CONNECT_MS);
  }

  #receive(message: ServerMessage) {
    if (this.#welcomed || message.type === 'welcome') this.#stopWaiting();
    if (message.type === 'welcome') {
      this.#welcomed = true;
      this.#listener.online(true);
      this.#unanswered.forEach((_, id) => this.#transmit(id));
    } else if (message.type === 'update') {
      this.#failures = 0;
      this.#seq = message.seq;
      this.#listener.update(message);
    } else if (message.type === 'ack' || message.type === 'error') {
      this.#answer(message);
    }
  }

  #answer(answer: Answer) {
    const { id } = answer;
    if (answer.type === 'error') this.#lastRefusal = answer;
    if (id === null) return;
    if (answer.type === 'error' && answer.code === 'unavailable') {
      setTimeout(() => this.#transmit(id), RESEND_MS);
      return;
    }
    this.#unanswered.get(id)?.settle(answer);
    this.#unanswered.delete(id);
  }

  #transmit(id: string) {
    const command = this.#unanswered.get(id);
    if (!command || !this.#welcomed) return;
    this.#socket?.send(command.frame);
    this.#expect(ANSWER_SILENCE_MS);
  }

  #probe(patience: number) {
    if (!this.#welcomed) return;
    this.#socket?.send(JSON.stringify({ type: 'ping' }));
    this.#expect(patience);
  }

  /** Gives the socket up unless something arrives in time. */
  #expect(patience: number) {
    this.#silence ??= setTimeout(() => {
      this.#listener.online(false);
      this.#connect();
    }, patience);
  }

  #stopWaiting() {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #lose() {
    this.#drop();
    this.#listener.online(false);
    // The jitter keeps a restarted server's clients from all returning at once.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  #end() {
    const refusal = this.#lastRefusal ?? { code: 'closed', message: 'the server closed the connection' };
    this.close();
    this.#listener.ended(refusal);
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#stopWaiting();
    this.#welcomed = false;
    this.#lastRefusal = null;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
