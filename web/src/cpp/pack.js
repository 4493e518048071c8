// The toolchain's archives, which internal/cmd/buildsite/toolchain.go writes: in gzip,
// the length of an index in four bytes, the index as JSON, and then each file's bytes.
import { Directory, File } from "@bjorn3/browser_wasi_shim";

/**
 * Inflates a pack, unless its host has.
 * @param {Blob} pack
 */
export async function inflate(pack) {
  const [first, second] = new Uint8Array(await pack.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  return (isGzip ? new Response(pack.stream().pipeThrough(new DecompressionStream("gzip"))) : pack).arrayBuffer();
}

/**
 * A file over some bytes, which File itself would copy.
 * @param {Uint8Array} data
 */
export const fileOf = (data) => Object.assign(new File([]), { data });

/**
 * Adds the files of an inflated pack to a folder.
 * @param {ArrayBuffer} pack
 * @param {Directory} root
 */
export function unpack(pack, root) {
  let at = 4 + new DataView(pack).getUint32(0, true);
  /** @type {{path: string, size: number}[]} */
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(pack, 4, at - 4)));
  for (const { path, size } of index) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, Object.assign(new Directory([]), { parent: folder }));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    folder.contents.set(/** @type {string} */ (names.at(-1)), fileOf(new Uint8Array(pack, at, size)));
    at += size;
  }
}

/**
 * @param {Directory} root
 * @param {string} path
 */
export function bytesAt(root, path) {
  /** @type {unknown} */
  let entry = root;
  for (const name of path.split("/")) entry = entry instanceof Directory ? entry.contents.get(name) : undefined;
  return entry instanceof File ? entry.data : undefined;
}
