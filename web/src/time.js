// <k-time>: a moment, in the reader's time zone and the page's language.

export class Time extends HTMLElement {
  static observedAttributes = ["at", "lang"];

  attributeChangedCallback() {
    const at = new Date(Number(this.getAttribute("at")));
    const today = at.toDateString() === new Date().toDateString();
    /** @type {Intl.DateTimeFormatOptions} */
    const detail = today ? { second: "2-digit" } : { month: "short", day: "numeric" };
    this.textContent = at.toLocaleString(this.lang || undefined, { ...detail, hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
    this.title = at.toLocaleString(this.lang || undefined);
  }
}
