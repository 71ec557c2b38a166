import { h } from "./dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** The tabs in the header, and a panel for each. */
export class Tabs {
  #tabs;
  #panels;

  /**
   * @param {string[]} names
   * @param {(name: string) => unknown} onChoose
   */
  constructor(names, onChoose) {
    this.#tabs = names.map((name, index) =>
      h("button", {
        type: "button",
        id: `tab-${name}`,
        role: "tab",
        "aria-controls": `view-${name}`,
        "data-i18n": `tab.${name}`,
        onclick: () => onChoose(name),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(index, event),
      }),
    );
    this.#panels = new Map(
      names.map((name) => [
        name,
        h("div", {
          id: `view-${name}`,
          role: "tabpanel",
          "aria-labelledby": `tab-${name}`,
          hidden: true,
        }),
      ]),
    );
    document.querySelector("nav")?.append(h("div", { role: "tablist" }, ...this.#tabs));
    document.querySelector("main")?.append(...this.#panels.values());
  }

  /** @param {string} name */
  panel(name) {
    return /** @type {HTMLElement} */ (this.#panels.get(name));
  }

  /** @param {string} chosen */
  select(chosen) {
    for (const [name, panel] of this.#panels) panel.hidden = name !== chosen;
    for (const tab of this.#tabs)
      tab.setAttribute("aria-selected", String(tab.id === `tab-${chosen}`));
  }

  /**
   * @param {number} index
   * @param {KeyboardEvent} event
   */
  #step(index, event) {
    // After a click the arrow keys are meant for the view that opened, not for the tabs.
    if (!(event.key in STEPS) || this.#tabs[index].matches(":hover")) return;
    event.preventDefault();
    this.#tabs.at((index + STEPS[event.key]) % this.#tabs.length)?.focus();
  }
}
