import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';

/** Runs in the page, before its own scripts. */
function reportFaults() {
  const report = (fault: string) => {
    // It waits for the answer, so that a reload or the end of the test can't lose the fault.
    const call = new XMLHttpRequest();
    call.open('POST', `/fault?${encodeURIComponent(fault)}`, false);
    call.send();
  };
  addEventListener('error', ({ message, filename }) => report(`${message} in ${filename}`));
  addEventListener('unhandledrejection', ({ reason }) => report(String(reason)));
  addEventListener('securitypolicyviolation', (event) => report(`${event.violatedDirective}: ${event.blockedURI}`));
}

/**
 * Stands between a browser and the server. WebKit's driver tells of no script error, so this adds `reportFaults` to the
 * first script of every page. It is also the browser's proxy, and as that it passes nothing on.
 */
export class Relay {
  /** The script errors and CSP violations so far. */
  readonly faults: string[] = [];
  /** Whether any page has been given `reportFaults`. */
  watching = false;
  readonly #target: { host: string; port: number };
  readonly #listener = createServer(this.#pass.bind(this)).on('upgrade', this.#passSocket.bind(this));

  constructor(serverUrl: string) {
    const { hostname, port } = new URL(serverUrl);
    this.#target = { host: hostname, port: Number(port) };
  }

  /** Gives the host and port that it listens on. */
  async start(): Promise<string> {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    return `127.0.0.1:${(this.#listener.address() as AddressInfo).port}`;
  }

  dispose() {
    this.#listener.close().closeAllConnections();
  }

  #pass(asked: IncomingMessage, reply: ServerResponse) {
    const { url: path = '', method, headers } = asked;
    if (!path.startsWith('/')) return reply.destroy();
    if (path.startsWith('/fault?')) {
      this.faults.push(decodeURIComponent(path.slice('/fault?'.length)));
      return reply.end();
    }
    const first = path === '/supported.js';
    this.watching ||= first;
    if (first) delete headers['accept-encoding'];
    const onward = request({ ...this.#target, path, method, headers }, (answer) => {
      if (first) delete answer.headers['content-length'];
      reply.writeHead(answer.statusCode ?? 502, answer.headers);
      if (first) reply.write(`(${reportFaults})();\n`);
      answer.pipe(reply);
    });
    return asked.pipe(onward.on('error', () => reply.destroy()));
  }

  #passSocket({ url, headers }: IncomingMessage, browser: Duplex) {
    const server = connect({ ...this.#target, noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    browser.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => browser.destroy()).pipe(browser);
  }
}
