// The WebSocket to the host. It comes back by itself unless the link has been cancelled.

const CANCELLED = 4401;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
/** Messages that nobody tapped for are sent at least this far apart, which keeps well under the host's limit. */
const IDLE_GAP_MS = 45;
/** A socket that has gone quiet for this long with a message unanswered is taken to be dead. */
const PATIENCE_MS = 8000;

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #unanswered = 0;
  #lastSent = 0;
  #lastHeard = 0;
  #timer = 0;
  /** @type {Map<string, object>} */
  #waiting = new Map();

  /**
   * @param {(message: Message) => void} onMessage
   * @param {(trouble: string) => void} onTrouble is given "" once the host answers.
   */
  constructor(onMessage, onTrouble) {
    this.onMessage = onMessage;
    this.onTrouble = onTrouble;
    this.#open();
    setInterval(() => this.#checkPulse(), 1000);
    // A phone that was locked may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.sendWhenIdle({ type: "work" }));
  }

  /** True if the host has answered everything. */
  get isSettled() {
    return this.#unanswered === 0 && this.#waiting.size === 0;
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#waiting.delete("hover");
    if (this.#unanswered === 0) this.#lastHeard = performance.now();
    this.#unanswered += 1;
    this.#lastSent = performance.now();
    this.#socket.send(JSON.stringify(message));
  }

  /**
   * Sends a message once the host has answered the others. A later one of the same type takes its place.
   * @param {{ type: string, [name: string]: unknown }} message
   */
  sendWhenIdle(message) {
    this.#waiting.set(message.type, message);
    this.#sendWaiting();
  }

  #sendWaiting() {
    clearTimeout(this.#timer);
    const type = this.#waiting.has("hover") ? "hover" : "work";
    const message = this.#waiting.get(type);
    if (!message || this.#unanswered > 0) return;
    const wait = this.#lastSent + IDLE_GAP_MS - performance.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#sendWaiting(), wait);
      return;
    }
    this.#waiting.delete(type);
    this.send(message);
  }

  #open() {
    const address = new URL("socket", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#unanswered = 0;
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = (event) => this.#lose(event.code);
  }

  /** @param {Message} message */
  #hear(message) {
    this.#lastHeard = performance.now();
    this.#retryMs = FIRST_RETRY_MS;
    if (message.type === "parts" && message.reply) this.#unanswered = Math.max(0, this.#unanswered - 1);
    this.onTrouble("");
    this.onMessage(message);
    this.#sendWaiting();
  }

  #checkPulse() {
    const socket = this.#socket;
    if (!socket || this.#unanswered === 0 || performance.now() - this.#lastHeard < PATIENCE_MS) return;
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
    this.#lose(0);
  }

  /** @param {number} code */
  #lose(code) {
    this.#socket = null;
    if (code === CANCELLED) {
      this.onTrouble("This link no longer works. Ask the host for a new one.");
      return;
    }
    this.onTrouble("Waiting for the host. Your orders are safe there.");
    setTimeout(() => this.#open(), this.#retryMs);
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
  }
}
