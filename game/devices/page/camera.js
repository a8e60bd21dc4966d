// Which part of the map is in the picture. A point is in hex widths, and a pixel is a CSS pixel of the canvas.

const LARGEST_SCALE = 110;
const LEAST_FRAMING_SCALE = 28;
const MOST_FRAMING_SCALE = 38;
const FRAMING_MARGIN = 5;
const GLIDE_RATE = 9;

export class Camera {
  width = 1;
  height = 1;
  scale = MOST_FRAMING_SCALE;
  /** @type {Point} */
  focus = [0, 0];
  /** @type {Point} */
  extent = [1, 1];
  /** @type {Point | null} */
  goal = null;

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toPixel([x, y]) {
    return [(x - this.focus[0]) * this.scale + this.width / 2, (y - this.focus[1]) * this.scale + this.height / 2];
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  toPoint([x, y]) {
    return [(x - this.width / 2) / this.scale + this.focus[0], (y - this.height / 2) / this.scale + this.focus[1]];
  }

  /**
   * True if a point is at least `margin` pixels inside the picture.
   * @param {Point} point
   */
  shows(point, margin = 0) {
    const [x, y] = this.toPixel(point);
    return x >= margin && y >= margin && x <= this.width - margin && y <= this.height - margin;
  }

  /**
   * Drags the point that was at the pixel `from` to the pixel `to`, and zooms about it.
   * @param {Point} from
   * @param {Point} to
   */
  drag(from, to, zoom = 1) {
    const [x, y] = this.toPoint(from);
    this.scale = clamp(this.scale * zoom, this.#widestScale(), LARGEST_SCALE);
    this.focus = [
      clamp(x - (to[0] - this.width / 2) / this.scale, 0, this.extent[0]),
      clamp(y - (to[1] - this.height / 2) / this.scale, 0, this.extent[1]),
    ];
    this.goal = null;
  }

  /**
   * Glides until a point is well in the picture, or is `centred`.
   * @param {Point} point
   */
  show(point, centred = false) {
    if (centred || !this.shows(point, Math.min(2 * this.scale, this.height / 5))) this.goal = this.#withinMap(point);
  }

  /**
   * Jumps to frame as many of some points, from the first on, as fit at a size that a thumb can hit.
   * @param {Point[]} points
   */
  frame(points) {
    for (let count = points.length; count > 0; count -= 1) {
      const xs = points.slice(0, count).map((point) => point[0]);
      const ys = points.slice(0, count).map((point) => point[1]);
      const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      const fit = Math.min(this.width / (right - left + FRAMING_MARGIN), this.height / (bottom - top + FRAMING_MARGIN));
      if (fit >= LEAST_FRAMING_SCALE || count === 1) {
        this.scale = count < points.length ? LEAST_FRAMING_SCALE : clamp(fit, LEAST_FRAMING_SCALE, MOST_FRAMING_SCALE);
        // Any room to spare goes toward the first point that did not fit.
        const [x, y] = points[count] ?? [(left + right) / 2, (top + bottom) / 2];
        const reachX = Math.max((right - left) / 2, (this.width / this.scale - FRAMING_MARGIN) / 2);
        const reachY = Math.max((bottom - top) / 2, (this.height / this.scale - 2 * FRAMING_MARGIN) / 2);
        this.focus = this.#withinMap([
          clamp(x, right - reachX, left + reachX),
          clamp(y, bottom - reachY, top + reachY),
        ]);
        this.goal = null;
        return;
      }
    }
    this.scale = this.#widestScale();
    this.focus = [this.extent[0] / 2, this.extent[1] / 2];
  }

  /** @param {number} seconds */
  glide(seconds) {
    if (!this.goal) return;
    const share = 1 - Math.exp(-GLIDE_RATE * seconds);
    const gapX = this.goal[0] - this.focus[0];
    const gapY = this.goal[1] - this.focus[1];
    this.focus = [this.focus[0] + gapX * share, this.focus[1] + gapY * share];
    if (Math.hypot(gapX, gapY) * this.scale < 1) this.goal = null;
  }

  #widestScale() {
    return Math.min(MOST_FRAMING_SCALE, this.width / this.extent[0], this.height / this.extent[1]);
  }

  /**
   * The focus nearest to a point that shows as little as it can beyond the map's edges.
   * @param {Point} point
   * @returns {Point}
   */
  #withinMap([x, y]) {
    const halfWidth = Math.min(this.width / this.scale, this.extent[0]) / 2;
    const halfHeight = Math.min(this.height / this.scale, this.extent[1]) / 2;
    return [clamp(x, halfWidth, this.extent[0] - halfWidth), clamp(y, halfHeight, this.extent[1] - halfHeight)];
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}
