// What board/wire.js reads from internal/wire.
type Cell = [row: number, col: number];
type Fill = [row: number, col: number, role: string, style: number];
type Label = [row: number, col: number, role: string, style: number, text: string];
type Edge = [row: number, col: number, role: string, style: number, side: number];
/** An engine.Board. */
interface Area {
  at: Cell;
  rows: number;
  cols: number;
  title?: string;
  /** The row and column that its numbers count from, if it has any. */
  first?: Cell;
  bare?: boolean;
}
interface Spin {
  from: Cell;
  rows: number;
  cols: number;
  to: Cell;
  turn: number;
}
interface Line {
  through: Cell[];
  role: string;
  style: number;
  arrow: boolean;
}
interface Piece {
  id: number;
  at: Cell;
  shape: string;
  role: string;
  label: string;
  heading: number;
  body: Cell[];
  via: Cell[];
  faint?: boolean;
  pulse?: boolean;
  note?: string;
  count?: number;
  seat?: [index: number, of: number, stacked: boolean];
  span?: Cell;
}
interface Scene {
  run: number;
  index: number;
  rows: number;
  cols: number;
  below: number;
  turn: number;
  focus: Cell[];
  follow: boolean;
  fills: Fill[];
  lines: Line[];
  pieces: Piece[];
  labels: Label[];
  exits: [row: number, col: number, id: number][];
  boards?: Area[];
  edges?: Edge[];
  spins?: Spin[];
  wraps?: boolean;
  round?: boolean;
}

/** An outline in look.json. internal/paint/look.go explains its fields. */
interface Shape {
  text?: number;
  width?: number;
  drop?: number;
  upright?: boolean;
  square?: boolean;
  slab?: boolean;
  chip?: boolean;
  layers: { path?: string; circle?: number[]; paint?: string; emblem?: boolean }[];
}

type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/** For each role, its colour and that of text on it. */
type Palette = Record<string, string[]>;

/** Where a board lies on a canvas, in device pixels. */
interface Viewport {
  unit: number;
  /** The corner of the first cell, which a zoomed board has out of sight. */
  x: number;
  y: number;
  /** The part of the canvas that shows cells. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** Device pixels in a CSS pixel. */
  density: number;
  /** How much of the board's width and height is out of sight. */
  unseen: number;
}

/** A request or a reply. internal/protocol names the fields of each, and leaves out those that are empty. */
type Message = Record<string, string>;
type Task = (request: Message, progress: (message: Message) => void, signal: AbortSignal) => Promise<Message>;

/** The object that a Go program reads at its start and adds its functions to. */
// biome-ignore lint/suspicious/noExplicitAny: Go adds its functions at run time
type Bridge = Record<string, any>;

/** The two Go programs of a group of problems. */
interface Program {
  page: string;
  pageBytes: number;
  worker: string;
}
interface SiteFile {
  path: string;
  bytes: number;
  gzip: number;
}

/** Filled in by the site's builder: paths from the site's root, empty for an extra that the build lacks. */
declare const ASSETS: {
  problems: { id: string; names: string[]; program: number }[];
  /** As catalogue.Read in Go takes it: one string, since each call from Go is costly. */
  catalogue: string;
  programs: Program[];
  thumbnails: string;
  /** A JSON array of SiteFile: the assets that a visit may never need. */
  files: string;
  exportWorker: string;
  gif: boolean;
  pythonWorker: string;
  pyodide: string;
  pyodideBytes: number;
  editor: string;
  /** The two workers, and the packs of the toolchain, the compiler first. */
  cpp: { compiler: string; runner: string; packs: SiteFile[] };
  /** Where the command can be had, if the build was told. */
  downloads: string;
};
/** For the service worker: the files that every visit needs, and the rest. */
declare const OFFLINE: { release: string; shell: string[]; later: string[] };

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare module "go-runtime" {}
declare module "*/wasm_exec.js" {}
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
declare module "*.py" {
  const source: string;
  export default source;
}
declare module "gifenc" {
  export function quantize(rgba: Uint8Array | Uint8ClampedArray, colours: number): number[][];
  export function applyPalette(rgba: Uint8Array | Uint8ClampedArray, palette: number[][]): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
