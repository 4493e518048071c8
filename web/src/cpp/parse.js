// Parses C++ with tree-sitter, into the words that syntax.Read takes.
import { Language, Parser } from "web-tree-sitter";
import { bytesAt } from "./pack.js";

/** @type {Promise<Parser> | undefined} */
let loaded;

/** @param {import("@bjorn3/browser_wasi_shim").Directory} toolchain */
async function load(toolchain) {
  await Parser.init({ wasmBinary: bytesAt(toolchain, "parser/web-tree-sitter.wasm") });
  return new Parser().setLanguage(await Language.load(/** @type {Uint8Array} */ (bytesAt(toolchain, "parser/tree-sitter-cpp.wasm"))));
}

/**
 * @param {import("@bjorn3/browser_wasi_shim").Directory} toolchain
 * @param {string} text in ASCII, so that offsets are the same in Go
 */
export async function parse(toolchain, text) {
  loaded ??= load(toolchain);
  const tree = /** @type {import("web-tree-sitter").Tree} */ ((await loaded).parse(text));
  const cursor = tree.walk();
  /** @type {(string | number)[]} */
  const words = [];
  const write = () => {
    const count = words.push(cursor.nodeType, cursor.currentFieldName ?? "", cursor.startIndex, cursor.endIndex, 0) - 1;
    if (!cursor.gotoFirstChild()) return;
    let children = 0;
    do {
      write();
      children++;
    } while (cursor.gotoNextSibling());
    words[count] = children;
    cursor.gotoParent();
  };
  write();
  cursor.delete();
  tree.delete();
  return words.join("\x1f");
}
