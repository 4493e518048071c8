// The page of an address that has no file. It mends what editors and chat apps do to links, or else finds the way in.

/** Each takes an address from its path on, and gives the one that was meant. @type {[RegExp, string][]} */
const MENDS = [
  [/^([^#]*?)(?:%23|%2523)(v\d[^?#]*).*/, "$1#$2"],
  [/^([^?#]*\.html)\/+([?#].*)?$/, "$1$2"],
  // A preview link on a host that makes no previews.
  [/^([^?#]*\/)(?:s|img)\/(v\d[^?#]*).*/, "$1#$2"],
];

/** The site's root is the nearest folder above that has its features. */
async function findRoot() {
  const folders = location.pathname.split("/");
  for (let depth = folders.length - 1; depth > 0; depth--) {
    const root = `${location.origin}${folders.slice(0, depth).join("/")}/`;
    if ((await fetch(`${root}features.json`).catch(() => undefined))?.ok) return root;
  }
}

async function leadIn() {
  const address = location.href.slice(location.origin.length);
  const mend = MENDS.find(([pattern]) => pattern.test(address));
  if (mend) return location.replace(location.origin + address.replace(...mend));
  const root = await findRoot();
  if (!root) return;
  document.getElementById("home")?.setAttribute("href", root);
  const hasBoard = /^#v\d/.test(location.hash);
  if (hasBoard && root !== location.origin + location.pathname) location.replace(root + location.hash);
}

leadIn();

export {};
