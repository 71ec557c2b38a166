// Fetches the runtime's files from the site, and names the cause when one does not arrive whole.

import {
  type Bytes,
  type Files,
  fileError,
  LoadError,
  type Runtime,
  type RuntimeFile,
} from "./files.ts";

export class SiteFiles implements Files {
  readonly runtime: Promise<Runtime>;
  #base: string | URL;

  /** `base` is the address of a file in engine/. */
  constructor(base: string | URL) {
    this.#base = base;
    this.runtime = this.#request("runtime.json", "default").then((response) =>
      response.json().catch(() => Promise.reject(fileError("file_damaged", "runtime.json"))),
    );
  }

  async download(file: RuntimeFile, onProgress: (bytes: number) => void): Promise<Bytes> {
    // The second try goes past the browser's cache, which may be what holds a damaged copy.
    for (const cache of ["default", "reload"] as const) {
      const bytes = await read(await this.#request(file.url, cache), file, onProgress);
      if (bytes && (await hasHash(bytes, file.hash))) return bytes;
    }
    throw fileError("file_damaged", file.url);
  }

  addressOf(bytes: Bytes): string {
    return URL.createObjectURL(new Blob([bytes]));
  }

  /** A failed import never says why, so the file is then examined. */
  async importFrom<Export>(file: RuntimeFile, name: string): Promise<Export> {
    let failure: unknown;
    try {
      const module = await import(new URL(file.url, this.#base).href);
      if (module[name]) return module[name];
    } catch (error) {
      failure = error;
    }
    await this.download(file, () => {});
    if (failure instanceof SyntaxError) {
      throw new LoadError("browser_too_old", { feature: "JavaScript 2022" });
    }
    throw fileError("network", file.url);
  }

  async #request(url: string, cache: RequestCache): Promise<Response> {
    const response = await fetch(new URL(url, this.#base), { cache }).catch(() => null);
    if (!response) throw fileError("network", url);
    if (!response.ok) throw fileError("file_missing", url);
    return response;
  }
}

/** The body, or null when its size is wrong. */
async function read(response: Response, file: RuntimeFile, onProgress: (bytes: number) => void) {
  const bytes = new Uint8Array(file.size);
  const reader = response.body?.getReader();
  let length = 0;
  while (reader) {
    const chunk = await reader.read().catch(() => Promise.reject(fileError("network", file.url)));
    if (chunk.done) break;
    if (length + chunk.value.length > file.size) return null;
    bytes.set(chunk.value, length);
    length += chunk.value.length;
    onProgress(length);
  }
  return length === file.size ? bytes : null;
}

async function hasHash(bytes: Bytes, expected: string): Promise<boolean> {
  if (!crypto.subtle) return true; // Plain HTTP has no digests, so there the size must do.
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return expected === `sha256-${btoa(String.fromCharCode(...hash))}`;
}
