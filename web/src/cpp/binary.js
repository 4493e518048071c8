// Reading and writing the parts of WebAssembly's binary format that padding.js and stacks.js need.
import { joined } from "./streams.js";

export const HEADER_BYTES = 8;

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  number() {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte & 0x80; scale *= 128) {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Some bytes that follow their count. They are a view, not a copy. */
  sized() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  name() {
    return new TextDecoder().decode(this.sized());
  }

  /**
   * @template T
   * @param {(reader: Reader) => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }

  /** The rest, as sections or subsections. */
  sections() {
    const all = [];
    while (!this.done) all.push({ id: this.byte(), body: this.sized() });
    return all;
  }
}

/**
 * A number that is not negative. With room for a sign bit, it serves where a signed one is wanted too.
 * @param {number} value
 * @returns {number[]}
 */
export const number = (value) => (value < 64 ? [value] : [(value % 128) | 0x80, ...number(Math.floor(value / 128))]);

/** @param {Uint8Array | number[]} bytes */
export const sized = (bytes) => joined([number(bytes.length), bytes]);

/**
 * A section that is a list, with more items.
 * @param {Uint8Array} section
 * @param {(Uint8Array | number[])[]} items
 */
export function extended(section, items) {
  const reader = new Reader(section);
  const count = reader.number();
  return joined([number(count + items.length), section.subarray(reader.at), ...items]);
}
