// Elements and common controls. Text is always set as text, never parsed as HTML.

import { translate } from "../i18n/i18n.js";
import { icon } from "./icons.js";

/** @import {Params} from "./types.js" */
/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {[value: string, key: string, params?: Params]} Option */

let groups = 0;

/**
 * Make an element. `onclick` and the like add listeners; false and undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined && value !== null)
      element.setAttribute(name, value);
  }
  for (const child of children) if (child) element.append(child);
  translate(element);
  return element;
}

/** @type {(key: string, params?: Params) => Record<string, string | undefined>} */
const textAttributes = (key, params) => ({
  "data-i18n": key,
  "data-i18n-params": JSON.stringify(params),
});

/**
 * A text that follows the language.
 * @param {string} key
 * @param {Params} [params]
 */
export const text = (key, params) => h("span", textAttributes(key, params));

/**
 * @param {string} key
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {{icon?: string, iconOnly?: boolean, primary?: boolean, id?: string}} [options]
 */
export function button(key, onClick, { icon: picture, iconOnly, primary, id } = {}) {
  const classes = ["button", primary && "primary", iconOnly && "icon-only"]
    .filter(Boolean)
    .join(" ");
  const attributes = {
    type: "button",
    id,
    class: classes,
    onclick: onClick,
    "data-i18n-label": iconOnly && key,
  };
  return h("button", attributes, picture && icon(picture), !iconOnly && text(key));
}

/**
 * A checkbox that looks like a chip.
 * @param {string} key
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {string} [id]
 */
export function toggle(key, checked, onChange, id) {
  const input = h("input", { type: "checkbox", id, checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "chip" }, input, text(key));
}

/**
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 * @param {string} [id]
 */
export function select(options, value, onChange, id) {
  const items = options.map(([each, key, params]) =>
    h("option", { value: each, ...textAttributes(key, params) }),
  );
  const element = h("select", { id }, ...items);
  element.value = value;
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/**
 * A control with its label.
 * @param {string} key
 * @param {Node} control
 */
export const field = (key, control) => h("label", { class: "field" }, text(key), control);

/**
 * Radio buttons side by side.
 * @param {string} key
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function segmented(key, options, value, onChange) {
  const name = `group-${++groups}`;
  const items = options.map(([each, label, params]) => {
    const attributes = { type: "radio", name, value: each, checked: each === value };
    return h(
      "label",
      {},
      h("input", { ...attributes, onchange: () => onChange(each) }),
      text(label, params),
    );
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", { "data-i18n": key }),
    h("div", { class: "segmented" }, ...items),
  );
}

/**
 * A modal dialog, added to the page. Open it with `showModal()`.
 * @param {string} titleKey
 * @param {...Child} children
 */
export function sheet(titleKey, ...children) {
  const title = h("h2", { id: `sheet-${++groups}`, "data-i18n": titleKey });
  const close = button("common.close", () => dialog.close(), { icon: "close", iconOnly: true });
  const body = h(
    "div",
    { class: "sheet-body" },
    h("div", { class: "sheet-title" }, title, close),
    ...children,
  );
  const dialog = h("dialog", { class: "sheet", "aria-labelledby": title.id }, body);
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) dialog.close();
  });
  return document.body.appendChild(dialog);
}

/**
 * Open a dialog that is used once, and remove it when it closes.
 * @param {HTMLDialogElement} dialog
 */
export function showOnce(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
}

/**
 * Hand the user a file.
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  const url = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * Add a style sheet, and wait until it applies.
 * @param {URL} url
 */
export function loadStyles(url) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(url.pathname));
    document.head.append(h("link", { rel: "stylesheet", href: url, onload: resolve, onerror }));
  });
}
