// SVG elements. Their colours come from classes in figures.css, so they follow the theme.

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Element | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(width: number, height: number, description: string, children: Element[]) => Element} */
export const picture = (width, height, description, children) =>
  svg(
    "svg",
    { class: "figure", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description },
    ...children,
  );

/** @type {(x: number, y: number, words: string, classes?: string) => Element} */
export const label = (x, y, words, classes = "") => svg("text", { x, y, class: classes }, words);

/** @type {(...classes: unknown[]) => string} */
export const classes = (...names) => names.filter(Boolean).join(" ");
