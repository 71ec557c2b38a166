/**
 * The address of a file of the page, from its path under static/. Bundling moves most code, but
 * this module stays in the top folder.
 */
export const assetUrl = (path: string): URL => new URL(path, import.meta.url);
