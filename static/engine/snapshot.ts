// What one start leaves for the next, in the browser's cache storage: Python's memory, and the
// engine's files as micropip installed them.

import type { PyodideAPI } from "pyodide";

type Disk = PyodideAPI["FS"];
type Listed = [path: string, size: number];
type Part = "memory" | "files";

// One for each site on this origin, which holds only what suits this release in this browser.
const cacheName = () => `gomoku-snapshot ${new URL("../..", import.meta.url)}`;

const keyOf = (part: Part) =>
  new URL(`${part}?${encodeURIComponent(navigator.userAgent)}`, import.meta.url);

export async function readSnapshot(part: Part) {
  try {
    return await (await caches.match(keyOf(part), { cacheName: cacheName() }))?.arrayBuffer();
  } catch {
    return undefined; // Plain HTTP and blocked storage have no caches.
  }
}

const unwritten = new Map<Part, BodyInit>();

/** Writing would slow the start down, so only `make` is called before `writeSnapshot`. */
export function setAside(part: Part, make: () => BodyInit) {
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
      await (await caches.open(cacheName())).put(keyOf(part), new Response(content));
    }
  } catch (error) {
    console.info("No snapshot is kept.", error);
  }
  unwritten.clear();
}

export async function forgetSnapshot() {
  await self.caches?.delete(cacheName()).catch(() => {});
}

/** A line of JSON that lists a folder's files, and then their contents. Data is left out. */
export function packFiles(disk: Disk, root: string) {
  const listing: Listed[] = [];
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
  const contents = listing.map(([path]) => disk.readFile(path) as BlobPart);
  return new Blob([JSON.stringify(listing), "\n", ...contents]);
}

export function unpackFiles(disk: Disk, packed: ArrayBuffer) {
  const bytes = new Uint8Array(packed);
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const listing: Listed[] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [path, size] of listing) {
    writeFile(disk, path, new Uint8Array(packed, at, size));
    at += size;
  }
}

/** The folder need not exist. */
export function writeFile(disk: Disk, path: string, bytes: Uint8Array) {
  disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  disk.writeFile(path, bytes);
}
