// Draws one moment of a phase, by sliding between the key frames that the host recorded.

import { clamp } from "./camera.js";
import { picture, pictureIfHere } from "./pictures.js";
import { circle, stamp, strokeWith, trace, write } from "./shapes.js";

/** @typedef {import("./camera.js").Camera} Camera */

/** Pixels per hex below which lines and particles stop shrinking. */
const LEAST_EFFECT_SCALE = 20;

/**
 * When the last of a phase's effects and words is over.
 * @param {Phase} phase
 */
export function lastMomentOf(phase) {
  return Math.max(phase.seconds, ...[...phase.effects, ...phase.texts].map((each) => each.times[1]));
}

/**
 * Asks for the pictures that a phase will need.
 * @param {Phase} phase
 */
export function fetchAhead(phase) {
  for (const { ground } of [phase.before, phase.after]) {
    if (ground.fog) picture(ground.fog.picture);
  }
  for (const look of phase.sprites.flatMap((sprite) => sprite.looks)) picture(look.picture);
}

/**
 * The tokens as they are at a moment. One whose picture has yet to arrive borrows another of its own.
 * @param {Phase} phase
 * @param {number} time
 * @returns {Token[]}
 */
export function tokensAt(phase, time) {
  return phase.sprites.flatMap(({ looks, keys }) => {
    const index = Math.max(
      0,
      keys.findLastIndex((key) => key[0] <= time),
    );
    const key = keys[index];
    if (key.length === 1) return [];
    const next = keys[index + 1]?.length > 1 ? keys[index + 1] : key;
    const [, x, y, opacity] = blend(key, next, next === key ? 0 : (time - key[0]) / (next[0] - key[0]));
    const look = looks[key[4]];
    const shown = [look, ...looks].find((each) => pictureIfHere(each.picture)) ?? look;
    return [{ ...look, picture: shown.picture, at: [x, y], opacity }];
  });
}

/**
 * Draws the effects that lie under the tokens, or those that lie over them.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Phase} phase
 * @param {number} time
 * @param {boolean} under
 */
export function drawEffects(pen, camera, phase, time, under) {
  for (const { times, frames } of phase.effects.filter((effect) => effect.under === under)) {
    if (time < times[0] || time >= times[1]) continue;
    const place = ((time - times[0]) / (times[1] - times[0])) * (frames.length - 1);
    const next = frames[Math.floor(place) + 1] ?? [];
    frames[Math.floor(place)].forEach(([kind, paint, ...numbers], index) => {
      const [nextKind, , ...nextNumbers] = next[index] ?? [];
      const goesOn = nextKind === kind && nextNumbers.length === numbers.length;
      pen.save();
      drawStroke(pen, camera, kind, paint, goesOn ? blend(numbers, nextNumbers, place % 1) : numbers);
      pen.restore();
    });
  }
}

/**
 * Draws the words that rise from the tokens. Newer ones go above older ones in the same place.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Phase} phase
 * @param {number} time
 * @param {Point[]} taken
 */
export function drawFloatingWords(pen, camera, phase, time, taken) {
  for (const { times, at, words, colour, size } of phase.texts) {
    if (time < times[0] || time >= times[1] || !camera.shows(at, -camera.scale)) continue;
    const [middle, bottom] = camera.toPixel(at);
    const x = clamp(middle, 4 * words.length, camera.width - 4 * words.length);
    let y = bottom - 9 - 9 * Math.sqrt(time - times[0]);
    while (taken.some((other) => Math.abs(other[0] - x) < 60 && Math.abs(other[1] - y) < 16)) y -= 2;
    taken.push([x, y]);
    pen.globalAlpha = Math.min(1, 6 * (times[1] - time));
    write(pen, words, [x, y], colour, 14 * size);
    pen.globalAlpha = 1;
  }
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function blend(from, to, share) {
  return from.map((number, index) => number + (to[index] - number) * share);
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {string} kind
 * @param {string} paint is a colour or, for a stamp, a picture.
 * @param {number[]} numbers
 */
function drawStroke(pen, camera, kind, paint, numbers) {
  const scale = Math.max(LEAST_EFFECT_SCALE, camera.scale);
  if (kind === "line") {
    pen.beginPath();
    trace(pen, camera, numbers.slice(1));
    strokeWith(pen, paint, Math.max(0.1, numbers[0] * scale));
    return;
  }
  const [x, y, radius, strength = 1] = numbers;
  const pixel = camera.toPixel([x, y]);
  if (kind === "ring") {
    circle(pen, pixel, radius * camera.scale);
    strokeWith(pen, paint, Math.max(0.1, strength * scale));
    return;
  }
  pen.globalAlpha = clamp(strength, 0, 1);
  if (kind === "stamp") {
    stamp(pen, paint, pixel, 2 * radius * scale);
    return;
  }
  pen.fillStyle = paint;
  if (kind !== "dot") {
    const soft = pen.createRadialGradient(...pixel, 0, ...pixel, Math.max(1, radius * scale));
    soft.addColorStop(kind === "puff" ? 0.3 : 0, paint);
    soft.addColorStop(1, `${paint}00`);
    pen.fillStyle = soft;
  }
  if (kind === "glow") pen.globalCompositeOperation = "lighter";
  circle(pen, pixel, radius * scale);
  pen.fill();
}
