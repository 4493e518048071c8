// Sets a program's global variables apart, with zeros between them.
//
// Accepted programs often step just outside an array, and get by because of what lies
// beside it on a judge. Here something else would lie there, and fail them. The index is still named.
import { HEADER_BYTES, Reader } from "./binary.js";

const [CUSTOM_SECTION, SEGMENT_INFO] = [0, 5];
/** Powers of two. Zeros cost nothing until they are touched, but the gaps between other data are in the file. */
const [ZEROS_ALIGNMENT, DATA_ALIGNMENT] = [16, 10];

/**
 * Raises the alignment of each variable in an object file, in place.
 * @param {Uint8Array} object
 */
export function padVariables(object) {
  for (const { id, body } of new Reader(object, HEADER_BYTES).sections()) {
    const section = new Reader(body);
    if (id !== CUSTOM_SECTION || section.name() !== "linking") continue;
    section.number(); // its version
    const segments = section.sections().find((part) => part.id === SEGMENT_INFO);
    if (segments) new Reader(segments.body).list(padSegment);
  }
}

/** @param {Reader} reader */
function padSegment(reader) {
  const name = reader.name();
  // The runtime's descriptions of types, the compiler's own data and the guards of statics are left alone.
  const isVariable = !/kankan_|\.L|_ZG/.test(name);
  const wanted = name.startsWith(".bss.") ? ZEROS_ALIGNMENT : DATA_ALIGNMENT;
  if (isVariable) reader.bytes[reader.at] = Math.max(reader.bytes[reader.at], wanted);
  reader.number();
  reader.number(); // its flags
}
