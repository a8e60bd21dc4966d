// Turns fingers and a mouse on the map into taps, holds, hovers, pans and pinches.

const SLOP_PIXELS = 9;
const HOLD_MS = 450;
const WHEEL_ZOOM = 0.002;

/**
 * @typedef {object} Listeners
 * @property {(pixel: Point, event: PointerEvent) => void} tap
 * @property {(pixel: Point) => void} hold is also a right click.
 * @property {(pixel: Point | null, event: PointerEvent) => void} hover is given null when the mouse leaves.
 * @property {(from: Point, to: Point, zoom: number) => void} drag
 */

/**
 * @param {HTMLElement} element
 * @param {Listeners} listeners
 */
export function followGestures(element, listeners) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  let mayBeTap = false;
  let holdTimer = 0;

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  function pixelOf(event) {
    const box = element.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  function ruleOutTap() {
    mayBeTap = false;
    clearTimeout(holdTimer);
  }

  element.addEventListener("pointerdown", (event) => {
    const pixel = pixelOf(event);
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixel);
    ruleOutTap();
    mayBeTap = down.size === 1;
    if (mayBeTap && event.pointerType !== "mouse") {
      holdTimer = setTimeout(() => {
        ruleOutTap();
        listeners.hold(pixel);
      }, HOLD_MS);
    }
  });

  element.addEventListener("pointermove", (event) => {
    const from = down.get(event.pointerId);
    const to = pixelOf(event);
    if (!from) {
      if (event.pointerType === "mouse") listeners.hover(to, event);
      return;
    }
    if (mayBeTap && distance(from, to) < SLOP_PIXELS) return;
    ruleOutTap();
    down.set(event.pointerId, to);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      listeners.drag(middle(from, other), middle(to, other), distance(to, other) / Math.max(1, distance(from, other)));
    } else {
      listeners.drag(from, to, 1);
    }
  });

  element.addEventListener("pointerup", (event) => {
    const pixel = down.get(event.pointerId);
    down.delete(event.pointerId);
    if (pixel && mayBeTap && event.button === 2) listeners.hold(pixel);
    if (pixel && mayBeTap && event.button === 0) listeners.tap(pixel, event);
    ruleOutTap();
  });

  element.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    ruleOutTap();
  });

  element.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") listeners.hover(null, event);
  });

  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Otherwise the click that follows a touch would land on whatever dialog that touch has opened.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    listeners.drag(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY * WHEEL_ZOOM));
  });
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {Point} a
 * @param {Point} b
 * @returns {Point}
 */
function middle(a, b) {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}
