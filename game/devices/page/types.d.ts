// What the host sends. game/devices/showing writes it. Places on the map are in hex widths.

type Point = [number, number];
type Pen = CanvasRenderingContext2D;

interface Button {
  key: string;
  label: string;
  tip?: string;
  note?: string;
  disabled?: string;
  ticked?: boolean;
}

interface Card extends Button {
  picture: string;
  badges: string[];
  gauges: { label: string; left: number; full: number; colour: string }[];
  fallen: boolean;
  status?: string;
  colour?: string;
  warning?: string;
}

interface TrackCell extends Button {
  harm: string;
  chip?: { words: string; short: string; note: string; shortNote: string; colour: string; ordered: boolean };
}

type Block =
  | { block: "title" | "heading"; words: string }
  | { block: "note"; words: string; colour: string }
  | { block: "fact"; label: string; value: string; colour: string }
  | { block: "figures"; figures: { number: string; caption: string; tip: string }[] }
  | { block: "warning"; words: string; rows: [string, string][] }
  | { block: "picture"; picture: string; words: string; small: boolean }
  | { block: "row" | "lines"; buttons: Button[] };

interface TokenLook {
  shape: "token";
  picture: string;
  perHex: number;
  radius: number;
  health: number | null;
  caption: string;
  number: number;
  badges: string[];
}

type Token = TokenLook & { at: Point; opacity: number };
type Region = { shape: "region"; loops: number[][]; colour: string; fill: number; outline: boolean; dashed: boolean };
type Line = { shape: "line"; points: number[]; colour: string; thin: boolean; dashed: boolean; arrow: boolean };
type Label = { shape: "label"; at: Point; radius: number; words: string; colour: string; below: boolean };

type Shape =
  | Token
  | Region
  | Line
  | Label
  | { shape: "ring"; at: Point; radius: number; colour: string; dashed: boolean }
  | { shape: "pip" | "text"; at: Point; words: string; colour: string }
  | { shape: "picture"; at: Point; picture: string; perHex: number; opacity: number };

interface Ground {
  name: string;
  extent: Point;
  side: number;
  scales: number[];
  fog: { picture: string; perHex: number } | null;
}

interface Scenery {
  ground: Ground;
  things: Shape[];
}

interface Head {
  seat: string;
  battle: string;
  turn: string;
  late: boolean;
  phase: string;
  phaseNumber: number;
  goals: string[];
}

interface Landmark {
  at: Point;
  picture: string | null;
  colour: string;
  enemy: boolean;
}

interface Parts extends Scenery {
  pause: string;
  head: Head;
  tokens: Token[];
  resting: Shape[];
  marks: Shape[];
  landmarks: Landmark[];
  home: Point[];
  cards: Card[];
  panel: Block[];
  track: TrackCell[];
  bar: Button[];
  offer: Button[];
  run: Button[];
  unready: Button[];
  waiting: string;
  menu: Button;
  dialog: { title: string; blocks: Block[] } | null;
  dice: { label: string; count: number; sides: number }[];
  pings: boolean;
  busy: boolean;
}

/** A kind, a colour or a picture, and then numbers. */
type Stroke = [string, string, ...number[]];

interface Phase {
  type: "phase";
  head: Head;
  before: Scenery;
  after: Scenery;
  seconds: number;
  impact: number;
  /** A key is a time and then, unless the token is unseen, its x, y, opacity and look. */
  sprites: { looks: TokenLook[]; keys: number[][] }[];
  effects: { times: Point; under: boolean; frames: Stroke[][] }[];
  texts: { times: Point; at: Point; words: string; colour: string; size: number }[];
  focus: [number, number, number][];
}

interface LogLine {
  clock: string;
  words: string;
  detail: string;
  colour: string;
  summary: boolean;
  at: Point | null;
}

type Message =
  | Phase
  | { type: "parts"; parts: Partial<Parts>; afresh?: boolean; reply?: boolean }
  | { type: "log"; first: number; lines: LogLine[]; afresh?: boolean }
  | { type: "notice"; words: string }
  | { type: "look"; at: Point; centred: boolean }
  | { type: "ping"; at: Point };
