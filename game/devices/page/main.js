// Starts the page. It sends the host what is tapped, and shows what the host sends back. It knows no rule.

import { byId } from "./elements.js";
import { followGestures } from "./gestures.js";
import { Link } from "./link.js";
import { BattleMap } from "./map.js";
import * as panels from "./panels.js";

/** A page that is further behind than this, as after a phone was locked, skips to the present. */
const MOST_PHASES_BEHIND = 24;
/** @type {Point} */
const OFF_THE_MAP = [-9, -9];

export const map = new BattleMap(/** @type {HTMLCanvasElement} */ (byId("map")), showWaitingMessages);
export const link = new Link(hear, showTrouble);
/** @type {Message[]} The messages that are waiting for a phase to end. */
let waiting = [];

/** @param {Message} message */
function hear(message) {
  if (message.type === "ping" || message.type === "notice") {
    show(message);
    return;
  }
  waiting.push(message);
  if (message.type === "phase") map.coming.push(message);
  if (map.coming.length > MOST_PHASES_BEHIND) skip();
  if (!map.phase) showWaitingMessages();
}

/** Shows the messages that are waiting, as far as the next phase, and starts that playing. */
function showWaitingMessages() {
  for (let message = waiting.shift(); message; message = waiting.shift()) {
    show(message);
    if (message.type === "phase") return;
  }
  if (map.phase) stopPlaying();
}

function stopPlaying(skipped = false) {
  map.stop(skipped);
  document.body.classList.remove("playing");
  if (!map.parts) return;
  panels.showParts({ head: map.parts.head, dialog: map.parts.dialog });
  if (map.parts.run.length > 0 && map.parts.home.length > 0) map.look(map.parts.home[0], false);
}

function skip() {
  waiting = waiting.filter((message) => message.type !== "phase");
  map.coming = [];
  stopPlaying(true);
  showWaitingMessages();
}

/** @param {Message} message */
function show(message) {
  if (message.type === "parts") takeParts(message.parts);
  if (message.type === "log") panels.showLog(message);
  if (message.type === "notice") panels.showNotice(message.words);
  if (message.type === "look") map.look(message.at, message.centred);
  if (message.type === "ping") map.ping(message.at);
  if (message.type === "phase") {
    if (!map.phase) panels.makeWayForPlayback();
    document.body.classList.add("playing");
    panels.showHead(message.head);
    map.coming.shift();
    map.play(message);
  }
}

/** @param {Partial<Parts>} parts */
function takeParts(parts) {
  const old = map.parts;
  /** @type {Record<string, unknown>} */
  const before = { ...old };
  const changed = Object.entries(parts).filter(([name, part]) => JSON.stringify(part) !== JSON.stringify(before[name]));
  map.parts = /** @type {Parts} */ ({ ...old, ...parts });
  panels.showParts(Object.fromEntries(changed));
  if (String(old?.ground.extent) !== String(map.parts.ground.extent)) map.goHome();
  if (map.parts.busy) link.sendWhenIdle({ type: "work" });
  if (changed.length > 0) map.redraw();
}

/** @param {string} trouble */
function showTrouble(trouble) {
  byId("link").textContent = trouble;
  byId("link").hidden = !trouble;
  if (trouble) panels.makeWayForPlayback();
}

/** @param {object} message */
function send(message) {
  link.send({ ...message, pause: map.parts?.pause });
}

/** @param {boolean} isOn */
function setPinging(isOn) {
  byId("ping").ariaPressed = String(isOn);
  if (isOn) panels.showNotice("Tap the place to show your team.");
}

followGestures(map.canvas, {
  tap(pixel, event) {
    const at = map.camera.toPoint(pixel);
    const pointedTo = map.pointerAt(pixel);
    if (byId("ping").ariaPressed === "true") {
      setPinging(false);
      send({ type: "ping", at });
    } else if (pointedTo) {
      map.look(pointedTo.at, true);
      // A hover shows the offer and, unlike a second tap, never orders it.
      if (pointedTo.enemy && event.pointerType !== "mouse") send({ type: "hover", at: pointedTo.at });
    } else if (!map.phase) {
      send({ type: "tap", at, now: event.pointerType === "mouse", onward: event.shiftKey });
    }
  },
  hold(pixel) {
    if (!map.phase) send({ type: "hold", at: map.camera.toPoint(pixel) });
  },
  hover(pixel, event) {
    document.body.classList.add("mouse");
    const at = pixel ? map.camera.toPoint(pixel) : OFF_THE_MAP;
    if (!map.phase) link.sendWhenIdle({ type: "hover", at, onward: event.shiftKey });
  },
  drag: (from, to, zoom) => map.drag(from, to, zoom),
});

document.addEventListener("pointerdown", (event) => {
  document.body.classList.toggle("mouse", event.pointerType === "mouse");
});

document.addEventListener("click", (event) => {
  const chosen = /** @type {HTMLElement} */ (event.target).closest("[data-key], [data-at]");
  if (!(chosen instanceof HTMLElement)) return;
  if (chosen.dataset.at) {
    panels.closeSheet();
    map.look(JSON.parse(chosen.dataset.at), true);
    map.ping(JSON.parse(chosen.dataset.at));
  } else {
    if (map.phase) skip();
    send({ type: "choose", key: chosen.dataset.key });
  }
});

for (const box of document.querySelectorAll("dialog")) {
  const close = box.id === "dialog" ? () => send({ type: "close" }) : panels.closeSheet;
  box.querySelector(".head button")?.addEventListener("click", close);
  box.addEventListener("click", (event) => event.target === box && close());
  box.addEventListener("cancel", close);
}

byId("dice").addEventListener("submit", (event) => {
  event.preventDefault();
  const rolls = [...byId("rolls").children].map((roll) => [...roll.querySelectorAll("input")]);
  send({ type: "dice", faces: rolls.map((fields) => fields.map((field) => field.value).join(" ")) });
});
byId("skip").addEventListener("click", skip);
byId("home").addEventListener("click", () => map.goHome());
byId("ping").addEventListener("click", () => setPinging(byId("ping").ariaPressed !== "true"));
byId("show-log").addEventListener("click", panels.openLog);
byId("panel").addEventListener("click", () => byId("show-panel").offsetParent && panels.openPanel());
