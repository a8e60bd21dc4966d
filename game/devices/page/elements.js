// Builds the page's elements from what the host sends. Words are only ever added as text.

import { addressOf } from "./pictures.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | undefined)[]} children of which the empty ones are left out.
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children) {
    if (child) made.append(child);
  }
  return made;
}

/**
 * Gives an element the colour `--tone`, for the style sheet to use.
 * @template {HTMLElement} Made
 * @param {Made} made
 * @param {string | undefined} colour
 */
function toned(made, colour) {
  if (colour) made.style.setProperty("--tone", colour);
  return made;
}

/**
 * @param {string} className
 * @param {string | undefined} words
 */
function span(className, words) {
  return words ? element("span", className, words) : undefined;
}

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/**
 * Copies of one element share its picture, which the browser would otherwise fetch each time.
 * @param {string} name
 */
function image(name, className = "", description = "") {
  const original = images.get(name) ?? Object.assign(new Image(), { src: addressOf(name) });
  images.set(name, original);
  const copy = /** @type {HTMLImageElement} */ (original.isConnected ? original.cloneNode() : original);
  return Object.assign(copy, { className, alt: description });
}

/**
 * A disabled button can still be tapped, and the host then says why it does nothing.
 * @param {Button} button
 * @param {(Node | string | undefined)[]} children
 */
function keyed(button, className = "", ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.dataset.key = button.key;
  made.title = button.disabled ?? button.tip ?? "";
  if (button.disabled) made.setAttribute("aria-disabled", "true");
  if (button.ticked) made.setAttribute("aria-pressed", "true");
  return made;
}

/** @param {Button} button */
export function buttonElement(button) {
  return keyed(button, "", span("label", button.label), span("aside", button.note));
}

/** @param {Button} button */
function lineElement(button) {
  return keyed(
    button,
    "",
    span("label", button.label),
    span("aside", button.note),
    span("tip", button.disabled ?? button.tip),
  );
}

/** @param {Card} card */
export function cardElement(card) {
  const gauges = card.gauges.map(({ label, left, full, colour }) => {
    const gauge = toned(element("span", "gauge", `${left}`, span("full", `/${full} ${label}`)), colour);
    gauge.style.setProperty("--share", `${(100 * Math.max(0, left)) / Math.max(1, full)}%`);
    return gauge;
  });
  const badges = card.badges.map((badge) => image(badge));
  return keyed(
    card,
    card.fallen ? "card fallen" : "card",
    image(card.picture, "portrait"),
    element("span", "name", span("label", card.label), element("span", "badges", ...badges)),
    element("span", "gauges", ...gauges),
    toned(element("span", "status", span("words", card.status), span("risk", card.warning)), card.colour),
  );
}

/** @param {TrackCell} cell */
export function trackElement(cell) {
  const top = element("span", "top", span("label", cell.label), span("name", cell.note), span("harm", cell.harm));
  const { chip } = cell;
  if (!chip) return keyed(cell, "", top);
  const words = [span("words", chip.words), span("short", chip.short)];
  if (chip.note) words.push(span("aside words", chip.note), span("aside short", chip.shortNote));
  const made = element("span", chip.ordered ? "chip ordered" : "chip", ...words);
  return keyed(cell, "", top, toned(made, chip.colour));
}

/** @param {Block} block */
export function blockElement(block) {
  switch (block.block) {
    case "title":
      return element("h2", "title", block.words);
    case "heading":
      return element("h3", "", block.words);
    case "note":
      return toned(element("p", "note", block.words), block.colour);
    case "fact":
      return toned(factElement([block.label, block.value]), block.colour);
    case "figures":
      return element("div", "figures", ...block.figures.map(figureElement));
    case "warning":
      return element("div", "warning", element("b", "", block.words), ...block.rows.map(factElement));
    case "picture":
      return image(block.picture, block.small ? "picture small" : "picture", block.words);
    case "row":
      return element("div", "row", ...block.buttons.map(buttonElement));
    case "lines":
      return element("div", "lines", ...block.buttons.map(lineElement));
  }
}

/** @param {[string, string]} fact */
function factElement([label, value]) {
  return element("p", "fact", span("label", label), span("value", value));
}

/** @param {{ number: string, caption: string, tip: string }} figure */
function figureElement({ number, caption, tip }) {
  return Object.assign(element("p", "", element("b", "", number), span("", caption)), { title: tip });
}

/** @param {LogLine} line */
export function logElement(line) {
  const parts = [span("clock", line.clock), span("words", line.words), span("detail", line.detail)];
  const made = toned(element("li", line.summary ? "summary" : "", ...parts), line.colour);
  if (line.at) made.dataset.at = JSON.stringify(line.at);
  return made;
}

/** @param {Parts["dice"][number]} roll */
export function rollElement({ label, count, sides }) {
  const look = { placeholder: `d${sides}`, ariaLabel: label, maxLength: 3, inputMode: "numeric", autocomplete: "off" };
  const fields = Array.from({ length: count }, () => Object.assign(element("input", ""), look));
  return element("div", "roll", span("label", label), ...fields);
}
