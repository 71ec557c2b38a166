import { assetUrl } from "../asset.ts";

const styles = new Map<string, Promise<unknown>>();

/** Hand the user a file. */
export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Add style sheets, by their paths under static/, and wait until they apply. */
export const loadStyles = (...paths: string[]): Promise<unknown> =>
  Promise.all(paths.map((path) => styles.get(path) ?? addStyles(path)));

function addStyles(path: string): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  const loaded = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      styles.delete(path);
      link.remove();
      reject(new Error(path));
    };
  });
  link.href = assetUrl(path).href;
  document.head.append(link);
  styles.set(path, loaded);
  return loaded;
}
