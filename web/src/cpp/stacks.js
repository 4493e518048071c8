// Lets a program recurse as deep as on a judge. A browser's stack holds some thousands of calls.
//
// Each of the program's functions gets a wrapper that counts the room left on the stack. Where
// that runs out, the wrapper has process.js make the call on a new stack, by promise integration.
// A wrapper takes its function's index, and the function moves to the end, so no code has to be read.
import { extended, HEADER_BYTES, number, Reader, sized } from "./binary.js";
import { joined } from "./streams.js";

const [TYPES, IMPORTS, FUNCTIONS, GLOBALS, EXPORTS, CODE] = [1, 2, 3, 6, 7, 10];
const [IF, END, RETURN, CALL, LOCAL_GET, GLOBAL_GET, GLOBAL_SET] = [0x04, 0x0b, 0x0f, 0x10, 0x20, 0x23, 0x24];
const [CONST, LESS, ADD, SUBTRACT, NO_RESULT, FUNCTION_TYPE, I32] = [0x41, 0x48, 0x6a, 0x6b, 0x40, 0x60, 0x7f];
const [FUNCTION_KIND, GLOBAL_KIND] = [0, 3];
/** The constant zero of each type: i32, i64, f32 and f64. @type {Record<number, number[]>} */
const ZERO = { 127: [0x41, 0], 126: [0x42, 0], 125: [0x43, 0, 0, 0, 0], 124: [0x44, 0, 0, 0, 0, 0, 0, 0, 0] };

/** @typedef {{params: number[], results: number[]}} Signature */

/** The globals that are added: the room, and one for each value that may have to cross to another stack. */
class Globals {
  /** @type {string[]} */
  #names = [];
  /** @type {number[][]} */
  entries = [];

  /** @param {number} first the index of the first */
  constructor(first) {
    this.first = first;
    this.room = this.index(I32, "room");
  }

  /** @type {(type: number, role: string | number) => number[]} */
  index(type, role) {
    const name = `${type} ${role}`;
    if (!this.#names.includes(name)) {
      this.#names.push(name);
      this.entries.push([type, 1, ...ZERO[type], END]);
    }
    return number(this.first + this.#names.indexOf(name));
  }
}

/**
 * About how many bytes of the browser's stack a call takes, with its wrapper's.
 * @param {Uint8Array} body
 * @param {Signature} signature
 */
function frameBytes(body, { params }) {
  const locals = new Reader(body).list((reader) => [reader.number(), reader.byte()][0]).reduce((sum, count) => sum + count, 0);
  return 128 + 8 * locals + 32 * params.length;
}

/**
 * @param {Globals} globals
 * @param {Signature} signature
 * @param {{id: number, moved: number, hop: number, bytes: number}} call
 */
function wrapper(globals, { params, results }, { id, moved, hop, bytes }) {
  const room = [GLOBAL_GET, ...globals.room, CONST, ...number(bytes)];
  const onNewStack = [
    ...params.flatMap((type, i) => [LOCAL_GET, ...number(i), GLOBAL_SET, ...globals.index(type, i)]),
    ...[CONST, ...number(id), CALL, ...number(hop)],
    ...results.flatMap((type) => [GLOBAL_GET, ...globals.index(type, "result")]),
  ];
  return sized([
    0, // locals
    ...[...room, LESS, IF, NO_RESULT, ...onNewStack, RETURN, END],
    ...[...room, SUBTRACT, GLOBAL_SET, ...globals.room],
    ...[...params.flatMap((_, i) => [LOCAL_GET, ...number(i)]), CALL, ...number(moved)],
    ...[...room, ADD, GLOBAL_SET, ...globals.room, END],
  ]);
}

/**
 * What runs first on a new stack.
 * @param {Globals} globals
 * @param {Signature} signature
 * @param {number} moved
 */
function landing(globals, { params, results }, moved) {
  return sized([
    0, // locals
    ...[...params.flatMap((type, i) => [GLOBAL_GET, ...globals.index(type, i)]), CALL, ...number(moved)],
    ...[...results.flatMap((type) => [GLOBAL_SET, ...globals.index(type, "result")]), END],
  ]);
}

/** @type {(name: string, kind: number, index: number[]) => Uint8Array} */
const exported = (name, kind, index) => joined([sized(new TextEncoder().encode(name)), [kind], index]);

/**
 * Returns a linked program that also exports kankan_room, and kankan_hop_N for each function that may ask for a new stack.
 * @param {Uint8Array} program
 */
export function chainStacks(program) {
  const sections = new Reader(program, HEADER_BYTES).sections();
  const section = (/** @type {number} */ id) => /** @type {{body: Uint8Array}} */ (sections.find((found) => found.id === id));
  const read = (/** @type {number} */ id) => new Reader(section(id).body);
  const signatures = read(TYPES).list((r) => ({ form: r.byte(), params: [...r.sized()], results: [...r.sized()] }));
  // The linker imports nothing but functions.
  const imports = read(IMPORTS).list((r) => ({ from: r.name(), name: r.name(), kind: r.byte(), type: r.number() }));
  const exports = read(EXPORTS).list((r) => ({ name: r.name(), kind: r.byte(), index: r.number() }));
  const [types, bodies] = [read(FUNCTIONS).list((r) => r.number()), read(CODE).list((r) => r.sized())];
  const hop = imports.findIndex(({ name }) => name === "hop");
  const own = (exports.find(({ name }) => name === "kankan_program_end")?.index ?? 0) - imports.length;

  const globals = new Globals(read(GLOBALS).number());
  const [code, moreTypes, moreExports] = [
    bodies.map(sized),
    /** @type {number[][]} */ ([]),
    [exported("kankan_room", GLOBAL_KIND, globals.room)],
  ];
  for (let id = 0; id < own; id++) {
    const [signature, moved] = [signatures[types[id]], imports.length + code.length];
    code.push(code[id], landing(globals, signature, moved));
    code[id] = wrapper(globals, signature, { id, moved, hop, bytes: frameBytes(bodies[id], signature) });
    moreTypes.push(number(types[id]), number(signatures.length));
    moreExports.push(exported(`kankan_hop_${id}`, FUNCTION_KIND, number(moved + 1)));
  }
  section(TYPES).body = extended(section(TYPES).body, [[FUNCTION_TYPE, 0, 0]]);
  section(FUNCTIONS).body = extended(section(FUNCTIONS).body, moreTypes);
  section(GLOBALS).body = extended(section(GLOBALS).body, globals.entries);
  section(EXPORTS).body = extended(section(EXPORTS).body, moreExports);
  section(CODE).body = joined([number(code.length), ...code]);
  return joined([program.subarray(0, HEADER_BYTES), ...sections.flatMap(({ id, body }) => [[id], sized(body)])]);
}
