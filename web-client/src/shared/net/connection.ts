import type { Refusal, Request, ServerMessage, Update } from '../../protocol';
import { randomId } from '../random-id';

export type Answer = Extract<ServerMessage, { type: 'ack' | 'error' }>;

interface Listener {
  update(update: Update): void;
  /** Called when the server sends `welcome`, and when the socket is lost. */
  online(online: boolean): void;
  /** Called when the server closes the socket for good. */
  ended(refusal: Refusal): void;
}

const FINAL_CLOSE = 4001;
const CONNECT_MS = 8000;
const WAKE_TIMEOUT_MS = 2000;
const ANSWER_TIMEOUT_MS = 6000;
const HEARTBEAT_MS = 20_000;
const RESEND_MS = 1000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const CLOSED: Answer = { type: 'error', id: null, code: 'closed', message: 'the connection is closed' };

type Timer = ReturnType<typeof setTimeout> | undefined;

/**
 * A room's socket, which reconnects by itself. A command is sent again with the same id on each new socket
 * until it is answered, so the server applies it once.
 */
export class Connection {
  readonly #open: () => WebSocket;
  readonly #token: string;
  readonly #listener: Listener;
  readonly #unanswered = new Map<string, { frame: string; settle: (answer: Answer) => void }>();
  readonly #heartbeat = setInterval(() => this.#ping(ANSWER_TIMEOUT_MS), HEARTBEAT_MS);
  #socket: WebSocket | null = null;
  #welcomed = false;
  #closed = false;
  #seq = 0;
  #failures = 0;
  #lastRefusal: Refusal | null = null;
  #retry: Timer;
  #deadline: Timer;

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

  /** Checks the socket when the page is shown again or the network changes. Phones kill sockets silently. */
  wake() {
    if (this.#closed) return;
    if (!this.#socket) return this.#connect();
    if (!this.#welcomed) return;
    this.#stopWaiting();
    this.#ping(WAKE_TIMEOUT_MS);
  }

  /** Does without a socket until `wake`. */
  sleep() {
    this.#closeSocket();
  }

  /** Replaces the socket with a new one. */
  renew() {
    if (!this.#closed) this.#connect();
  }

  close() {
    this.#closed = true;
    this.#closeSocket();
    clearInterval(this.#heartbeat);
    this.#unanswered.forEach(({ settle }) => settle(CLOSED));
    this.#unanswered.clear();
  }

  #connect() {
    this.#closeSocket();
    const socket = (this.#socket = this.#open());
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token: this.#token, since: this.#seq }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data as string) as ServerMessage);
    socket.onclose = ({ code }) => (code === FINAL_CLOSE ? this.#end() : this.#reconnectLater());
    this.#expectMessage(CONNECT_MS);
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
    this.#expectMessage(ANSWER_TIMEOUT_MS);
  }

  #ping(timeoutMs: number) {
    if (!this.#welcomed) return;
    this.#socket?.send(JSON.stringify({ type: 'ping' }));
    this.#expectMessage(timeoutMs);
  }

  /** Replaces the socket unless a message arrives in time. */
  #expectMessage(timeoutMs: number) {
    this.#deadline ??= setTimeout(() => {
      this.#listener.online(false);
      this.#connect();
    }, timeoutMs);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #reconnectLater() {
    this.#closeSocket();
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

  #closeSocket() {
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
