// What a program in WebAssembly writes to.
import { ConsoleStdout, File, OpenFile, wasi } from "@bjorn3/browser_wasi_shim";

/** Keeps the start and the end of what is written. */
export class Capture extends ConsoleStdout {
  total = 0;
  /** @type {Uint8Array[]} */
  #start = [];
  /** @type {Uint8Array[]} */
  #end = [];
  #endBytes = 0;
  #kept;

  /**
   * @param {number} kept how many bytes of each end
   * @param {(total: number) => void} [grown] hears of each write
   */
  constructor(kept, grown) {
    super((bytes) => {
      this.#add(bytes);
      grown?.(this.total);
    });
    this.#kept = kept;
  }

  /** @param {Uint8Array} bytes */
  #add(bytes) {
    const isAtStart = this.total < this.#kept;
    this.total += bytes.length;
    if (isAtStart) return void this.#start.push(bytes);
    this.#end.push(bytes);
    this.#endBytes += bytes.length;
    if (this.#endBytes < 2 * this.#kept) return;
    const recent = joined(this.#end).slice(-this.#kept);
    [this.#end, this.#endBytes] = [[recent], recent.length];
  }

  /** To a terminal, a program would write each line at once, which is slow. */
  fd_fdstat_get() {
    const { ret, fdstat } = super.fd_fdstat_get();
    return { ret, fdstat: Object.assign(/** @type {wasi.Fdstat} */ (fdstat), { fs_filetype: wasi.FILETYPE_REGULAR_FILE }) };
  }

  text() {
    const [start, end] = [joined(this.#start), joined(this.#end)];
    const isWhole = start.length + end.length === this.total;
    // Half a line must not be taken for an answer.
    const parts = isWhole ? [start, end] : [start.subarray(0, start.lastIndexOf(10) + 1), end.subarray(end.indexOf(10) + 1)];
    return new TextDecoder().decode(joined(parts));
  }
}

/** @param {(Uint8Array | number[])[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A file that leads to a capture. */
export class CapturedFile extends File {
  #capture;

  /** @param {Capture} capture */
  constructor(capture) {
    super([]);
    this.#capture = capture;
  }

  path_open() {
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: /** @type {any} */ (this.#capture) };
  }
}

/**
 * The shim copies a whole file at each write that lengthens it. An object file
 * holds every zero of every global array, so that would take minutes.
 */
export function growFilesByDoubling() {
  const { fd_write: write } = OpenFile.prototype;
  OpenFile.prototype.fd_write = function (bytes) {
    const [{ data }, end] = [this.file, Number(this.file_pos) + bytes.length];
    if (end > data.length && !this.file.readonly) {
      const room = end <= data.buffer.byteLength - data.byteOffset ? data : new Uint8Array(Math.max(end, Math.ceil(1.5 * data.length)));
      if (room !== data) room.set(data);
      this.file.data = new Uint8Array(room.buffer, room.byteOffset, end);
    }
    return write.call(this, bytes);
  };
}
