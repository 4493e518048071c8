// Reads a dropped or chosen file into a text area.

/** @param {Uint8Array} bytes */
function decode(bytes) {
  if (bytes[0] === 0xff || (bytes[0] && bytes[1] === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || (bytes[0] === 0 && bytes[1])) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/**
 * @param {HTMLElement} field
 * @param {File} file
 */
async function deliver(field, file) {
  const fits = file.size <= Number(field.dataset.limit);
  const bytes = fits && (await file.arrayBuffer().catch(() => false));
  const text = bytes instanceof ArrayBuffer ? decode(new Uint8Array(bytes)).replace(/\r\n?/g, "\n") : "\0";
  field.dispatchEvent(
    text.includes("\0") ? new CustomEvent("unreadable", { detail: file.name }) : new CustomEvent("file", { detail: text }),
  );
}

/** @returns {Promise<File | undefined>} nothing if the user chose none */
export function chooseFile(accept = "") {
  return new Promise((resolve) => {
    const picker = Object.assign(document.createElement("input"), { type: "file", accept });
    for (const type of ["change", "cancel"]) picker.addEventListener(type, () => resolve(picker.files?.[0]));
    picker.click();
  });
}

/** @param {HTMLElement} field */
export async function browse(field) {
  const file = await chooseFile();
  if (file) deliver(field, file);
}

/** A file dropped anywhere goes to the field on screen that takes files, or else to the board. */
export function watchDrops() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    const field = document.querySelector(".panel [data-limit]") ?? document.querySelector("[data-limit]");
    if (field instanceof HTMLElement) deliver(field, file);
  });
}
