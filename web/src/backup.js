// The user's work as one file. docs/storage.md specifies it.
import { chooseFile } from "./files.js";

const [FORMAT, VERSION] = ["kankan-backup", 1];
const LARGEST = 64 << 20;

/** Answers protocol.Backup. @type {Task} */
export async function saveBackup({ kind: _, ...items }) {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const download = `kankan-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return {};
}

/** @param {File} file */
async function parse(file) {
  try {
    return file.size > LARGEST ? undefined : JSON.parse(await file.text());
  } catch {
    return undefined;
  }
}

/** Answers protocol.Restore. @type {Task} */
export async function openBackup() {
  const file = await chooseFile(".json,application/json");
  if (!file) return {};
  const backup = await parse(file);
  const isOurs = backup?.format === FORMAT && backup.items instanceof Object;
  if (!isOurs || backup.version > VERSION) return { file: file.name, fault: isOurs ? "newer" : "foreign" };
  const items = Object.entries(backup.items).filter(([key, value]) => key.startsWith("kankan.") && typeof value === "string");
  return { ...Object.fromEntries(items), file: file.name };
}
