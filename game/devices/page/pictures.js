// Fetches the host's pictures a few at a time, those that the map last asked for first.

const MOST_AT_ONCE = 4;
const MOST_KEPT = 900;
const RETRY_MS = 2000;

/** @type {Map<string, HTMLImageElement>} */
const loaded = new Map();
/** @type {Set<string>} */
const loading = new Set();
/** @type {Map<string, number>} */
const failedAt = new Map();
/** @type {Set<string>} */
const wanted = new Set();
let onArrival = () => {};

/** @param {() => void} listener */
export function whenPictureArrives(listener) {
  onArrival = listener;
}

/** @param {string} name */
export function addressOf(name) {
  return `pictures/${name}`;
}

/**
 * A picture that has arrived. It is not asked for.
 * @param {string} name
 */
export function pictureIfHere(name) {
  return loaded.get(name);
}

/**
 * A picture, or nothing yet if it has to be fetched.
 * @param {string} name
 */
export function picture(name) {
  const image = loaded.get(name);
  if (image) {
    loaded.delete(name);
    loaded.set(name, image);
  } else if (!loading.has(name) && performance.now() > (failedAt.get(name) ?? -RETRY_MS) + RETRY_MS) {
    wanted.add(name);
  }
  return image;
}

/**
 * Runs a drawing, and then fetches what it lacked, in place of what earlier drawings lacked.
 * @param {() => void} draw
 */
export function fetchWhatIsMissing(draw) {
  wanted.clear();
  draw();
  fetchNext();
}

/** True while any picture is on its way. */
export function isFetching() {
  return loading.size > 0;
}

function fetchNext() {
  for (const name of wanted) {
    if (loading.size >= MOST_AT_ONCE) return;
    wanted.delete(name);
    loading.add(name);
    const image = new Image();
    image.onload = () => finish(name, image);
    image.onerror = () => finish(name, null);
    image.src = addressOf(name);
  }
}

/**
 * @param {string} name
 * @param {HTMLImageElement | null} image
 */
function finish(name, image) {
  loading.delete(name);
  if (image) {
    loaded.set(name, image);
  } else {
    failedAt.set(name, performance.now());
    setTimeout(onArrival, RETRY_MS + 1);
  }
  for (const oldest of [...loaded.keys()].slice(0, -MOST_KEPT)) loaded.delete(oldest);
  fetchNext();
  onArrival();
}
