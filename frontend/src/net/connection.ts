import type { ClientMessage, ServerMessage } from "./messages";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
const PING_AFTER_MS = 10_000;
/** A connection that was cut without a goodbye shows only as silence. */
const GIVE_UP_AFTER_MS = 10_000;

/** With these, a connection that was given up cannot take the seat when it arrives after all. */
const PAGE = crypto.getRandomValues(new Uint32Array(2)).join("x");
let attempts = 0;

interface ConnectionListener {
  received(message: ServerMessage): void;
  lost(): void;
}

/** The WebSocket to the server. It reconnects by itself until the server dismisses it. */
export class Connection {
  private socket: WebSocket | null = null;
  private retryMs = FIRST_RETRY_MS;
  private timer = 0;

  constructor(
    private readonly listener: ConnectionListener,
    private readonly query: Record<string, string>,
  ) {}

  open(): void {
    this.close();
    const address = new URL(`_room/socket?${new URLSearchParams(this.query)}`, document.baseURI);
    address.searchParams.set("attempt", `${PAGE}-${++attempts}`);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.socket.onmessage = (event: MessageEvent<string>) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.retry();
    this.schedule(() => this.retry(), 2 * GIVE_UP_AFTER_MS);
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** Whether it was sent. Nothing is queued: after a reconnect the server says where the game stands. */
  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    this.schedule(() => this.retry(), GIVE_UP_AFTER_MS);
    return true;
  }

  private receive(message: ServerMessage): void {
    // A server without its database says so and hangs up, which is no reason to call more often.
    if (message.type !== "paused") this.retryMs = FIRST_RETRY_MS;
    if (message.type === "dismissed") this.close();
    else this.schedule(() => this.send({ type: "ping" }), PING_AFTER_MS);
    this.listener.received(message);
  }

  private retry(): void {
    this.close();
    this.listener.lost();
    // Spread out, so that a restarted server does not get everyone at once.
    this.schedule(() => this.open(), this.retryMs * (0.75 + Math.random() / 2));
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }

  private schedule(action: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, ms);
  }
}
