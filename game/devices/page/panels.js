// Shows each part of the page that is not on the map.

import { blockElement, buttonElement, byId, cardElement, logElement, rollElement, trackElement } from "./elements.js";

const NOTICE_MS = 3500;
const LATEST_LINES = 4;

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
let noticeTimer = 0;
let linesInLog = 0;
/** @type {Block[]} */
let panelBlocks = [];

/** @param {Partial<Parts>} parts are those that have changed. */
export function showParts(parts) {
  if (parts.head) showHead(parts.head);
  if (parts.cards) fill("cards", parts.cards, cardElement);
  if (parts.track) fill("track", parts.track, trackElement);
  if (parts.bar) fill("bar", parts.bar, buttonElement);
  if (parts.run) fill("run", parts.run, buttonElement);
  if (parts.unready) fill("unready", parts.unready, buttonElement);
  if (parts.offer) fill("offer", parts.offer, buttonElement);
  if (parts.panel) showPanel(parts.panel);
  if (parts.waiting !== undefined) byId("waiting-words").textContent = parts.waiting;
  if (parts.menu) byId("menu").dataset.key = parts.menu.key;
  if (parts.pings !== undefined) byId("ping").hidden = !parts.pings;
  if (parts.dialog !== undefined) showDialog(parts.dialog);
  if (parts.dice) {
    fill("rolls", parts.dice, rollElement);
    byId("dice").hidden = parts.dice.length === 0;
  }
}

/** @param {Head} head */
export function showHead(head) {
  document.title = `${head.seat} · ${head.battle}`;
  byId("turn").textContent = head.turn;
  byId("turn").classList.toggle("late", head.late);
  byId("phase").textContent = head.phase;
  byId("seat").textContent = head.seat;
  byId("goals").textContent = head.goals.join(" · ");
  [...byId("track").children].forEach((cell, index) => {
    cell.classList.toggle("now", index + 1 === head.phaseNumber);
  });
}

/** @param {string} words */
export function showNotice(words) {
  const notice = byId("notice");
  const place = [dialog, sheet].find((each) => each.open) ?? byId("map").parentElement;
  place?.append(notice);
  notice.textContent = words;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.hidden = true;
  }, NOTICE_MS);
}

/**
 * Adds the lines that the log lacks. `first` is the number of the first.
 * @param {{ first: number, lines: LogLine[], afresh?: boolean }} log
 */
export function showLog({ first, lines, afresh }) {
  const list = byId("log-lines");
  const latest = byId("latest");
  if (afresh) {
    list.replaceChildren();
    linesInLog = first;
  }
  const added = lines.slice(Math.max(0, linesInLog - first));
  linesInLog += added.length;
  list.append(...added.map(logElement));
  list.scrollTop = list.scrollHeight;
  latest.append(...added.filter((line) => !line.summary).map(logElement));
  latest.replaceChildren(...[...latest.children].slice(-LATEST_LINES));
}

/** On a small screen, opens the whole log. */
export function openLog() {
  const copy = /** @type {HTMLElement} */ (byId("log-lines").cloneNode(true));
  copy.id = "";
  show(sheet, "Log", [copy]);
  copy.lastElementChild?.scrollIntoView();
}

/** On a small screen, opens the whole panel. It follows the panel for as long as it is open. */
export function openPanel() {
  show(sheet, "Details", panelBlocks.map(blockElement));
}

/** Closes the log or the panel, if either is open. */
export function closeSheet() {
  sheet.close();
}

/** Clears the page for a phase to be watched. */
export function makeWayForPlayback() {
  sheet.close();
  dialog.close();
  byId("latest").replaceChildren();
}

/** @param {Block[]} blocks */
function showPanel(blocks) {
  panelBlocks = blocks;
  fill("panel-blocks", blocks, blockElement);
  byId("show-panel").textContent = blocks.some((block) => block.block === "row") ? "Adjust" : "Details";
  if (sheet.open && sheet.querySelector("h2")?.textContent === "Details") openPanel();
}

/** @param {Parts["dialog"]} part */
function showDialog(part) {
  if (part) show(dialog, part.title, part.blocks.map(blockElement));
  else dialog.close();
}

/**
 * @param {HTMLDialogElement} box
 * @param {string} title
 * @param {Node[]} content
 */
function show(box, title, content) {
  const heading = /** @type {HTMLElement} */ (box.querySelector("h2"));
  const body = /** @type {HTMLElement} */ (box.querySelector(".body"));
  const scrolled = box.open && heading.textContent === title ? body.scrollTop : 0;
  heading.textContent = title;
  body.replaceChildren(...content);
  if (!box.open) box.showModal();
  body.scrollTop = scrolled;
}

/**
 * Gives a list an element for each item. Those that are unchanged are kept, since a finger may be on its way to one.
 * @template Item
 * @param {string} id
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} elementOf
 */
function fill(id, items, elementOf) {
  const list = byId(id);
  const old = [...list.children];
  items.forEach((item, index) => {
    const source = JSON.stringify(item);
    if (sources.get(old[index]) === source) return;
    const made = elementOf(item);
    sources.set(made, source);
    if (old[index]) old[index].replaceWith(made);
    else list.append(made);
    if (id === "cards" && made.ariaPressed) made.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  for (const spare of old.slice(items.length)) spare.remove();
}

/** @type {WeakMap<Element, string>} What each element of a list was made from. */
const sources = new WeakMap();
