// Draws the shapes that the host lists: regions, lines, tokens and words.

import { clamp } from "./camera.js";
import { picture } from "./pictures.js";

/** @typedef {import("./camera.js").Camera} Camera */

export const INK = "#090e15";
const PANEL = "#151b24ee";
const TEXT = "#e6edf3";
const LEAST_TOKEN_SCALE = 15;
const LEAST_DETAILED_SCALE = 20;
const LEAST_NAMING_SCALE = 10;
const LABEL_HEIGHT = 20;

/**
 * Draws some shapes in order, and then the bars and captions of their tokens, and last their labels.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Shape[]} shapes
 */
export function drawShapes(pen, camera, shapes) {
  for (const shape of shapes) {
    pen.save();
    drawShape(pen, camera, shape);
    pen.restore();
  }
  /** @type {number[][]} */
  const taken = [];
  for (const shape of shapes) {
    if (shape.shape === "token" && camera.scale >= LEAST_DETAILED_SCALE) drawTokenDetails(pen, camera, shape);
    if (shape.shape === "text" && camera.scale >= LEAST_NAMING_SCALE) {
      setFont(pen, 12);
      taken.push([...camera.toPixel(shape.at), pen.measureText(shape.words).width]);
    }
  }
  for (const shape of shapes) {
    if (shape.shape === "label" && camera.shows(shape.at)) drawLabel(pen, camera, shape, taken);
  }
}

/**
 * Writes bold words with a dark edge, centred on a pixel.
 * @param {Pen} pen
 * @param {string} words
 * @param {Point} pixel
 * @param {string} colour
 * @param {number} size
 */
export function write(pen, words, [x, y], colour, size, edged = true) {
  setFont(pen, size);
  pen.lineWidth = 3;
  pen.strokeStyle = INK;
  if (edged) pen.strokeText(words, x, y);
  pen.fillStyle = colour;
  pen.fillText(words, x, y);
}

/**
 * Starts a path that is a circle.
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {number} radius
 */
export function circle(pen, [x, y], radius) {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
}

/**
 * Adds points, given as x, y, x, y and so on, to the path.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {number[]} points
 */
export function trace(pen, camera, points) {
  pen.moveTo(...camera.toPixel([points[0], points[1]]));
  for (let index = 2; index < points.length; index += 2) {
    pen.lineTo(...camera.toPixel([points[index], points[index + 1]]));
  }
}

/**
 * Draws a picture centred on a pixel, `width` pixels wide, if it has arrived.
 * @param {Pen} pen
 * @param {string} name
 * @param {Point} pixel
 * @param {number} width
 */
export function stamp(pen, name, [x, y], width) {
  const image = picture(name);
  if (!image) return;
  const height = (width * image.height) / image.width;
  pen.drawImage(image, x - width / 2, y - height / 2, width, height);
}

/**
 * Fills a triangle that points along `angle`, with its middle on a pixel.
 * @param {Pen} pen
 * @param {Point} pixel
 * @param {number} angle
 * @param {number} size
 * @param {string} colour
 */
export function arrowhead(pen, [x, y], angle, size, colour) {
  pen.beginPath();
  for (const turn of [0, 2.3, -2.3]) pen.lineTo(x + size * Math.cos(angle + turn), y + size * Math.sin(angle + turn));
  pen.closePath();
  pen.setLineDash([]);
  strokeWith(pen, INK, 3);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 */
export function strokeWith(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {number} size
 */
function setFont(pen, size) {
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Shape} shape
 */
function drawShape(pen, camera, shape) {
  if (shape.shape === "region") {
    drawRegion(pen, camera, shape);
    return;
  }
  if (shape.shape === "line") {
    drawLine(pen, camera, shape);
    return;
  }
  if (!camera.shows(shape.at, -4 * camera.scale)) return;
  const pixel = camera.toPixel(shape.at);
  const tokenScale = Math.max(LEAST_TOKEN_SCALE, camera.scale);
  if (shape.shape === "token" || shape.shape === "picture") {
    const scale = shape.shape === "token" ? tokenScale : camera.scale;
    pen.globalAlpha = shape.opacity;
    stamp(pen, shape.picture, pixel, ((picture(shape.picture)?.width ?? 0) * scale) / shape.perHex);
  } else if (shape.shape === "ring") {
    circle(pen, pixel, shape.radius * tokenScale);
    if (shape.dashed) pen.setLineDash([8, 6]);
    strokeWith(pen, INK, 4.5);
    strokeWith(pen, shape.colour, 2.5);
  } else if (shape.shape === "pip") {
    circle(pen, pixel, 9);
    pen.fillStyle = shape.colour;
    pen.fill();
    strokeWith(pen, INK, 1.5);
    write(pen, shape.words, [pixel[0], pixel[1] + 0.5], INK, 11, false);
  } else if (shape.shape === "text" && camera.scale >= LEAST_NAMING_SCALE) {
    write(pen, shape.words, pixel, shape.colour, 12);
  }
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Region} region
 */
function drawRegion(pen, camera, region) {
  pen.beginPath();
  for (const loop of region.loops) {
    trace(pen, camera, loop);
    pen.closePath();
  }
  pen.fillStyle = region.colour;
  pen.globalAlpha = region.fill;
  pen.fill("evenodd");
  pen.globalAlpha = 0.9;
  if (region.dashed) pen.setLineDash([6, 5]);
  if (region.outline) strokeWith(pen, region.colour, 1.5);
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Line} line
 */
function drawLine(pen, camera, line) {
  const width = line.thin ? 1.5 : Math.max(3, camera.scale / 13);
  pen.beginPath();
  trace(pen, camera, line.points);
  if (line.dashed) pen.setLineDash([6, 7]);
  if (!line.thin) strokeWith(pen, INK, width + 2.5);
  strokeWith(pen, line.colour, width);
  if (!line.arrow) return;
  const [fromX, fromY, x, y] = line.points.slice(-4);
  arrowhead(pen, camera.toPixel([x, y]), Math.atan2(y - fromY, x - fromX), Math.max(7, width * 2.2), line.colour);
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Token} token
 */
function drawTokenDetails(pen, camera, token) {
  if (!camera.shows(token.at, -3 * camera.scale)) return;
  const [x, y] = camera.toPixel(token.at);
  const rim = camera.scale * (0.55 + 0.93 * token.radius);
  pen.save();
  pen.globalAlpha = token.opacity;
  if (token.health !== null) {
    const length = camera.scale * (0.6 + 0.3 * token.radius);
    const top = y - camera.scale * (0.44 + 0.7 * token.radius);
    pen.fillStyle = INK;
    pen.fillRect(x - length / 2 - 1, top - 1, length + 2, 5);
    pen.fillStyle = healthColour(token.health);
    pen.fillRect(x - length / 2, top, Math.ceil(length * Math.max(0, token.health)), 3);
  }
  if (token.caption) write(pen, token.caption, [x, y + rim + 6], TEXT, 11);
  if (token.number) write(pen, String(token.number), [x - 0.74 * rim, y + 0.52 * rim], TEXT, 12);
  token.badges.forEach((badge, index) => {
    const angle = -0.55 + (index * 13) / rim;
    stamp(pen, badge, [x + rim * Math.cos(angle), y + rim * Math.sin(angle)], 14);
  });
  pen.restore();
}

/** @param {number} health */
function healthColour(health) {
  if (health > 0.5) return "#6fdc8c";
  return health > 0.25 ? "#ffb703" : "#ff5d5d";
}

/**
 * Draws a label in the picture, and clear of the boxes that are `taken`, to which it adds its own.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Label} label
 * @param {number[][]} taken
 */
function drawLabel(pen, camera, label, taken) {
  setFont(pen, 12);
  const width = pen.measureText(label.words).width + 14;
  const direction = label.below ? 1 : -1;
  const [middleX, middleY] = camera.toPixel(label.at);
  const x = clamp(middleX, width / 2 + 2, camera.width - width / 2 - 2);
  let y = middleY + direction * (label.radius * camera.scale + LABEL_HEIGHT * 0.7);
  /** @param {number[]} box */
  const overlaps = (box) => Math.abs(box[0] - x) < (box[2] + width) / 2 && Math.abs(box[1] - y) < LABEL_HEIGHT;
  while (taken.some(overlaps)) y += direction * 4;
  taken.push([x, y, width]);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, LABEL_HEIGHT / 2);
  pen.fillStyle = PANEL;
  pen.fill();
  strokeWith(pen, label.colour, 1);
  write(pen, label.words, [x, y + 0.5], label.colour, 12, false);
}
