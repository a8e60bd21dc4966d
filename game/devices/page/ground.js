// Draws the ground's tiles and its fog. Until a picture arrives, an older or a coarser one stands in for it.

import { distance } from "./gestures.js";
import { picture, pictureIfHere } from "./pictures.js";

/** @typedef {import("./camera.js").Camera} Camera */

/** A tile may be stretched by this much before a finer one is fetched. */
const MOST_STRETCH = 1.6;
const MOST_OLD_GROUNDS = 4;

/** @type {string[]} The names of the latest grounds, the newest first. */
let names = [];
/** @type {HTMLImageElement | undefined} */
let lastFog;

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Ground} ground
 * @param {number} density is the canvas's pixels to a CSS pixel.
 */
export function drawGround(pen, camera, ground, density) {
  names = [...new Set([ground.name, ...names])].slice(0, MOST_OLD_GROUNDS);
  const wanted = (camera.scale * density) / MOST_STRETCH;
  const scale = ground.scales.find((each) => each >= wanted) ?? Math.max(...ground.scales);
  const fog = ground.fog && picture(ground.fog.picture);
  const tiles = tilesInView(camera, ground, scale);
  const missing = tiles.filter((tile) => !picture(`${ground.name}-${tile.name}`));
  if (missing.length > 0) {
    for (const other of ground.scales.filter((each) => each !== scale && each <= 2 * scale)) {
      drawTiles(pen, camera, tilesInView(camera, ground, other), other, density);
    }
  }
  drawTiles(pen, camera, tiles, scale, density);
  lastFog = ground.fog ? (fog ?? lastFog) : undefined;
  if (lastFog && ground.fog) {
    const stretch = camera.scale / ground.fog.perHex;
    pen.drawImage(lastFog, ...camera.toPixel([0, 0]), lastFog.width * stretch, lastFog.height * stretch);
  }
}

/**
 * The tiles of one scale that reach into the picture, from its middle outward.
 * @param {Camera} camera
 * @param {Ground} ground
 * @param {number} scale
 */
function tilesInView(camera, ground, scale) {
  const span = ground.side / scale;
  const [left, top] = camera.toPoint([0, 0]);
  const [right, bottom] = camera.toPoint([camera.width, camera.height]);
  const tiles = [];
  for (let row = Math.max(0, Math.floor(top / span)); row * span < Math.min(bottom, ground.extent[1]); row += 1) {
    const firstColumn = Math.max(0, Math.floor(left / span));
    for (let column = firstColumn; column * span < Math.min(right, ground.extent[0]); column += 1) {
      /** @type {Point} */
      const corner = [column * span, row * span];
      const fromMiddle = distance([corner[0] + span / 2, corner[1] + span / 2], camera.focus);
      tiles.push({ name: `${scale}-${column}-${row}`, corner, fromMiddle });
    }
  }
  return tiles.sort((a, b) => a.fromMiddle - b.fromMiddle);
}

/**
 * Each edge is put on a whole pixel of the canvas, so that no seam shows.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {{ name: string, corner: Point }[]} tiles
 * @param {number} scale
 * @param {number} density
 */
function drawTiles(pen, camera, tiles, scale, density) {
  /** @param {Point} point */
  const snapped = (point) => camera.toPixel(point).map((each) => Math.round(each * density) / density);
  for (const { name, corner } of tiles) {
    const image = names.map((ground) => pictureIfHere(`${ground}-${name}`)).find(Boolean);
    if (!image) continue;
    const [left, top] = snapped(corner);
    const [right, bottom] = snapped([corner[0] + image.width / scale, corner[1] + image.height / scale]);
    pen.drawImage(image, left, top, right - left, bottom - top);
  }
}
