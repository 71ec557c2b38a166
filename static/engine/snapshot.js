// What one start leaves for the next, in the browser's cache storage: Python's memory, and the
// engine's files as micropip installed them.

/** @typedef {import("pyodide").PyodideAPI["FS"]} Disk */
/** @typedef {[path: string, size: number]} Listed */

// One for each site on this origin, which holds only what suits this release in this browser.
const CACHE = `gomoku-snapshot ${new URL("../..", import.meta.url)}`;

/** @param {"memory" | "files"} part */
const keyOf = (part) =>
  new URL(`${part}?${encodeURIComponent(navigator.userAgent)}`, import.meta.url);

/** @param {"memory" | "files"} part */
export async function readSnapshot(part) {
  try {
    return await (await caches.match(keyOf(part), { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined; // Plain HTTP and blocked storage have no caches.
  }
}

/** @type {Map<"memory" | "files", BodyInit>} */
const unwritten = new Map();

/**
 * Writing would slow the start down, so it waits for `writeSnapshot`.
 * @param {"memory" | "files"} part
 * @param {() => BodyInit} make called at once
 */
export function setAside(part, make) {
  try {
    if (self.caches) unwritten.set(part, make());
  } catch (error) {
    console.info("No snapshot is made.", error);
  }
}

/** A new memory replaces all that was there. */
export async function writeSnapshot() {
  try {
    if (unwritten.has("memory")) await forgetSnapshot();
    for (const [part, content] of unwritten) {
      await (await caches.open(CACHE)).put(keyOf(part), new Response(content));
    }
  } catch (error) {
    console.info("No snapshot is kept.", error);
  }
  unwritten.clear();
}

export async function forgetSnapshot() {
  await self.caches?.delete(CACHE).catch(() => {});
}

/**
 * A line of JSON that lists a folder's files, and then their contents. Data is left out.
 * @param {Disk} disk
 * @param {string} root
 */
export function packFiles(disk, root) {
  /** @type {Listed[]} */
  const listing = [];
  const folders = [root];
  for (const folder of folders) {
    for (const name of disk.readdir(folder)) {
      if ([".", "..", "data"].includes(name)) continue;
      const path = `${folder}/${name}`;
      const { mode, size } = disk.stat(path);
      if (disk.isDir(mode)) folders.push(path);
      else listing.push([path, size]);
    }
  }
  const contents = listing.map(([path]) => /** @type {BlobPart} */ (disk.readFile(path)));
  return new Blob([JSON.stringify(listing), "\n", ...contents]);
}

/**
 * @param {Disk} disk
 * @param {ArrayBuffer} packed
 */
export function unpackFiles(disk, packed) {
  const bytes = new Uint8Array(packed);
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Listed[]} */
  const listing = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [path, size] of listing) {
    writeFile(disk, path, new Uint8Array(packed, at, size));
    at += size;
  }
}

/**
 * @param {Disk} disk
 * @param {string} path in a folder that need not exist
 * @param {Uint8Array} bytes
 */
export function writeFile(disk, path, bytes) {
  disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  disk.writeFile(path, bytes);
}
