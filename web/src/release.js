// Tells a tab that the site has moved on without it.
import { base, embedded, release } from "./site.js";

/** Asks the host for its release, and offers a reload if that is another. */
export async function checkRelease() {
  const notice = document.getElementById("outdated");
  if (embedded || !notice?.hidden) return;
  const reply = await fetch(base, { cache: "no-store" }).catch(() => undefined);
  const current = reply?.ok && (await reply.text().catch(() => "")).match(/data-release="(\w+)"/)?.[1];
  if (!current || current === release) return;
  notice.hidden = false;
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
}
