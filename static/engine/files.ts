// The files that Python starts from, whoever fetches them.

export type RuntimeFile = { url: string; size: number; hash: string };
export type Bytes = Uint8Array<ArrayBuffer>;

/** What the builder wrote in runtime.json. */
export type Runtime = {
  /** Needed to start. */
  files: Record<string, RuntimeFile>;
  /** Fetched when a request first needs one. */
  parts: Record<string, RuntimeFile>;
  kernels: string[];
  lock: object;
};

export interface Files {
  runtime: Promise<Runtime>;
  /** `onProgress` is told how much of the file has arrived. */
  download(file: RuntimeFile, onProgress: (bytes: number) => void): Promise<Bytes>;
  /** One export of a module. */
  importFrom<Export>(file: RuntimeFile, name: string): Promise<Export>;
  /** An address from which this worker can fetch them. */
  addressOf(bytes: Bytes): string;
}

/** A failure to start, with one of the codes in docs/programmers/worker.md. */
export class LoadError extends Error {
  constructor(
    readonly code: string,
    readonly details: Record<string, string>,
  ) {
    super(`${code}: ${Object.values(details).join(", ")}`);
  }
}

export const fileName = (url: string): string => url.slice(url.lastIndexOf("/") + 1);

export const fileError = (code: string, url: string): LoadError =>
  new LoadError(code, { file: fileName(url) });
