// <k-thumbnail>: a problem's picture in the picker, from scenes that were made with the site.
import { Board } from "./board/element.js";
import { lazyJSON } from "./download.js";

const scenes = lazyJSON(ASSETS.thumbnails);

export class Thumbnail extends HTMLElement {
  // A long list paints only the pictures that are scrolled to.
  #sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#show());

  connectedCallback() {
    this.#sight.observe(this);
  }

  disconnectedCallback() {
    this.#sight.disconnect();
  }

  async #show() {
    this.#sight.disconnect();
    // A card is of use without its picture.
    const scene = (await scenes().catch(() => ({})))[this.getAttribute("problem") ?? ""]?.[document.documentElement.lang];
    if (!scene) return;
    const board = new Board();
    board.toggleAttribute("bare");
    board.scene = JSON.stringify(scene);
    this.replaceChildren(board);
  }
}
