// The map's canvas. It shows the parts of the page or, while one is playing, a phase. It rests when nothing moves.

import { Camera, clamp } from "./camera.js";
import { distance } from "./gestures.js";
import { drawGround } from "./ground.js";
import { fetchWhatIsMissing, isFetching, whenPictureArrives } from "./pictures.js";
import { drawEffects, drawFloatingWords, fetchAhead, lastMomentOf, tokensAt } from "./playback.js";
import { arrowhead, circle, drawShapes, INK, stamp, strokeWith, write } from "./shapes.js";

const MOST_DENSITY = 2;
const PING_SECONDS = 1.6;
const PING_COLOUR = "#ffb703";
const POINTER_MARGIN = 24;
const POINTER_RADIUS = 13;
const MOST_POINTERS = 5;
/** The corner of the map that its buttons take. */
const BUTTONS_WIDTH = 140;
const BUTTONS_HEIGHT = 44;

export class BattleMap {
  camera = new Camera();
  /** @type {Parts | null} */
  parts = null;
  /** @type {Phase | null} The phase that is playing. */
  phase = null;
  /** @type {Phase[]} The phases that are waiting their turn. */
  coming = [];
  /** @type {{ phase: Phase, start: number }[]} The phases whose effects and words have yet to fade. */
  #played = [];
  /** @type {{ at: Point, start: number }[]} */
  #pings = [];
  /** @type {{ pixel: Point, at: Point, enemy: boolean }[]} */
  #pointers = [];
  #isDrawingSoon = false;
  #lastDrawn = 0;
  #followsAction = true;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onPhaseEnd
   */
  constructor(canvas, onPhaseEnd) {
    this.canvas = canvas;
    this.onPhaseEnd = onPhaseEnd;
    this.#measure();
    new ResizeObserver(() => this.#measure()).observe(canvas);
    whenPictureArrives(() => this.redraw());
  }

  redraw() {
    if (this.#isDrawingSoon) return;
    this.#isDrawingSoon = true;
    requestAnimationFrame(() => this.#step());
  }

  /** @param {Phase} phase */
  play(phase) {
    this.phase = phase;
    this.#played.push({ phase, start: seconds() });
    this.redraw();
  }

  /** Ends the playing of phases. Unless they were `skipped`, their last words are left to fade. */
  stop(skipped = false) {
    this.phase = null;
    this.#followsAction = true;
    if (skipped) this.#played = [];
    this.redraw();
  }

  /**
   * Pans and zooms by hand, after which the camera leaves the action alone until the next pause.
   * @param {Point} from
   * @param {Point} to
   * @param {number} zoom
   */
  drag(from, to, zoom) {
    this.camera.drag(from, to, zoom);
    this.#followsAction = this.phase === null;
    this.redraw();
  }

  /**
   * @param {Point} at
   * @param {boolean} centred
   */
  look(at, centred) {
    this.camera.show(at, centred);
    this.redraw();
  }

  /** Frames the seat's units, and then as many of the nearest other units, or else goals, as fit. */
  goHome() {
    if (!this.parts) return;
    const { home, landmarks, ground } = this.parts;
    const units = landmarks.filter((each) => each.picture);
    const others = (units.length > 0 ? units : landmarks).map((each) => each.at);
    if (home.length > 0) others.sort((a, b) => distance(a, home[0]) - distance(b, home[0]));
    this.camera.extent = ground.extent;
    this.camera.frame([...home, ...others]);
    this.redraw();
  }

  /** @param {Point} at */
  ping(at) {
    this.#pings.push({ at, start: seconds() });
    this.redraw();
  }

  /**
   * The pointer at the picture's edge that is under a pixel, if any is.
   * @param {Point} pixel
   */
  pointerAt(pixel) {
    return this.#pointers.find((each) => distance(each.pixel, pixel) < POINTER_RADIUS + 6);
  }

  #measure() {
    this.camera.width = this.canvas.clientWidth;
    this.camera.height = this.canvas.clientHeight;
    this.canvas.width = Math.round(this.camera.width * density());
    this.canvas.height = Math.round(this.camera.height * density());
    this.redraw();
  }

  #step() {
    this.#isDrawingSoon = false;
    const now = seconds();
    const time = now - (this.#played.at(-1)?.start ?? now);
    if (this.phase && time >= this.phase.seconds) {
      this.onPhaseEnd();
    } else if (this.phase && this.#followsAction && this.phase.focus.length > 0) {
      const [, x, y] = this.phase.focus.findLast((each) => each[0] <= time) ?? this.phase.focus[0];
      this.camera.show([x, y]);
    }
    this.camera.glide(Math.min(0.05, now - this.#lastDrawn));
    this.#lastDrawn = now;
    this.#played = this.#played.filter(({ phase, start }) => phase === this.phase || now - start < lastMomentOf(phase));
    this.#pings = this.#pings.filter(({ start }) => now - start < PING_SECONDS);
    fetchWhatIsMissing(() => this.#draw(seconds()));
    const isMoving = this.camera.goal !== null || this.#played.length > 0 || this.#pings.length > 0;
    this.canvas.setAttribute("aria-busy", String(isFetching() || this.camera.goal !== null || !this.parts));
    if (isMoving) this.redraw();
  }

  /** @param {number} now */
  #draw(now) {
    const { camera, parts, phase } = this;
    const pen = this.canvas.getContext("2d");
    if (!pen || !parts) return;
    pen.setTransform(density(), 0, 0, density(), 0, 0);
    pen.lineJoin = "round";
    pen.lineCap = "round";
    pen.clearRect(0, 0, camera.width, camera.height);
    const time = now - (this.#played.at(-1)?.start ?? now);
    /** @type {Scenery} */
    let scenery = parts;
    if (phase) scenery = time < phase.impact ? phase.before : phase.after;
    drawGround(pen, camera, scenery.ground, density());
    drawShapes(pen, camera, scenery.things);
    for (const each of this.#played) drawEffects(pen, camera, each.phase, now - each.start, true);
    drawShapes(pen, camera, phase ? tokensAt(phase, time) : layered(parts));
    for (const each of this.#played) drawEffects(pen, camera, each.phase, now - each.start, false);
    /** @type {Point[]} */
    const taken = [];
    for (const each of this.#played) drawFloatingWords(pen, camera, each.phase, now - each.start, taken);
    for (const { at, start } of this.#pings) this.#drawPing(pen, at, (now - start) / PING_SECONDS);
    this.#drawPointers(pen, phase ? [] : parts.landmarks);
    for (const each of phase ? [phase, ...this.coming] : []) fetchAhead(each);
  }

  /**
   * A ping that is out of the picture shows at its edge.
   * @param {Pen} pen
   * @param {Point} at
   * @param {number} progress
   */
  #drawPing(pen, at, progress) {
    for (const delay of [0, 0.2, 0.4]) {
      const share = (progress - delay) / 0.6;
      if (share <= 0 || share >= 1) continue;
      circle(pen, this.#withinEdge(at), 14 + 56 * Math.sqrt(share));
      strokeWith(pen, PING_COLOUR, 6 * (1 - share));
    }
  }

  /**
   * Points from the picture's edge toward the nearest goals and enemies that are out of it.
   * @param {Pen} pen
   * @param {Landmark[]} landmarks
   */
  #drawPointers(pen, landmarks) {
    const { camera } = this;
    const unseen = landmarks.filter(({ at }) => !camera.shows(at));
    unseen.sort((a, b) => distance(a.at, camera.focus) - distance(b.at, camera.focus));
    this.#pointers = [];
    for (const { at, picture, colour, enemy } of unseen) {
      const [x, y] = this.#withinEdge(at);
      const isCrowded = this.#pointers.some((other) => distance(other.pixel, [x, y]) < 3 * POINTER_RADIUS);
      if (isCrowded || this.#pointers.length === MOST_POINTERS) continue;
      this.#pointers.push({ pixel: [x, y], at, enemy });
      const [farX, farY] = camera.toPixel(at);
      const angle = Math.atan2(farY - y, farX - x);
      arrowhead(pen, [x + 14 * Math.cos(angle), y + 14 * Math.sin(angle)], angle, 8, colour);
      circle(pen, [x, y], POINTER_RADIUS);
      pen.fillStyle = INK;
      pen.fill();
      strokeWith(pen, colour, 1.5);
      if (picture) stamp(pen, picture, [x, y], 2 * POINTER_RADIUS);
      else write(pen, "⚑", [x, y + 1], colour, 14);
    }
  }

  /**
   * The pixel of a point, moved inside the picture if need be.
   * @param {Point} at
   * @returns {Point}
   */
  #withinEdge(at) {
    const { width, height } = this.camera;
    const [x, y] = this.camera.toPixel(at);
    const bottom = x < BUTTONS_WIDTH ? height - BUTTONS_HEIGHT : height;
    return [clamp(x, POINTER_MARGIN, width - POINTER_MARGIN), clamp(y, POINTER_MARGIN, bottom - POINTER_MARGIN)];
  }
}

/**
 * The marks and tokens in the order of drawing: regions lie under the tokens, and the selected unit's plan over them.
 * @param {Parts} parts
 */
function layered({ resting, marks, tokens }) {
  const regions = marks.filter((shape) => shape.shape === "region");
  return [...resting, ...regions, ...tokens, ...marks.filter((shape) => shape.shape !== "region")];
}

function seconds() {
  return performance.now() / 1000;
}

function density() {
  return Math.min(MOST_DENSITY, devicePixelRatio);
}
