// Short messages at the edge of the page, and words for screen readers.

import { button, h } from "./dom.js";

/** @typedef {{sticky?: boolean, action?: {label: string, run: () => unknown}}} NoticeOptions */

const NOTICE_MS = 7000;
const SPOKEN_LINES = 6;

export class Notices {
  #list = h("div", { id: "notices", role: "status", "aria-atomic": "false" });
  #speech = h("div", { id: "speech", class: "visually-hidden", role: "log" });

  /** @param {HTMLElement} parent */
  constructor(parent) {
    parent.append(this.#list, this.#speech);
  }

  /**
   * @param {HTMLElement} message
   * @param {NoticeOptions} [options]
   * @returns {() => void} a way to take it down
   */
  show(message, { sticky = false, action } = {}) {
    for (const shown of [...this.#list.children]) {
      if (shown.firstChild?.textContent === message.textContent) shown.remove();
    }
    /** @type {() => void} */
    const close = () => notice.remove();
    const notice = h(
      "div",
      { class: "notice" },
      message,
      action &&
        button(action.label, () => {
          close();
          action.run();
        }),
      button("common.close", close, { icon: "close", iconOnly: true }),
    );
    this.#list.append(notice);
    if (!sticky) setTimeout(close, NOTICE_MS);
    return close;
  }

  /** @param {string} words */
  announce(words) {
    this.#speech.append(h("p", {}, words));
    if (this.#speech.children.length > SPOKEN_LINES) this.#speech.firstChild?.remove();
  }
}
