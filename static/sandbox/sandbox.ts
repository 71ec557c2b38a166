// A worker for users' code, with no way to the site's storage, caches or service worker, or to the
// network. frame.html sets the limits; this is all that reaches across them.

import { assetUrl } from "../asset.ts";
import { SiteFiles } from "../engine/download.ts";
import { fileError, LoadError } from "../engine/files.ts";
import type { Delivery, Start } from "./protocol.ts";

const SCRIPT = "sandbox/python.worker.js";

/** Stands in for the engine's worker. */
export class Sandbox {
  onmessage: ((event: MessageEvent) => void) | null = null;
  onerror: ((event: ErrorEvent) => void) | null = null;
  #frame = document.createElement("iframe");
  #messages = new MessageChannel();
  #requests = new MessageChannel();
  #files = new SiteFiles(assetUrl("engine/"));

  constructor() {
    this.#messages.port1.onmessage = ({ data }) => {
      if (typeof data === "string") this.#say(plainData(data));
      else if (data) this.onerror?.(new ErrorEvent("error", { message: data.died }));
    };
    this.#requests.port1.onmessage = ({ data }) => this.#deliver(data);
    this.#start().catch((error) => this.#say({ type: "failed", data: failureOf(error) }));
  }

  postMessage(message: object): void {
    this.#messages.port1.postMessage(message);
  }

  /** Ends even an endless loop. */
  terminate(): void {
    this.#messages.port1.postMessage(null);
    this.#messages.port1.close();
    this.#requests.port1.close();
    this.#frame.remove();
  }

  async #start() {
    const loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve));
    Object.assign(this.#frame, { hidden: true, src: assetUrl("sandbox/frame.html") });
    document.body.append(this.#frame);
    const [runtime, script] = await Promise.all([this.#files.runtime, fetchScript(), loaded]);
    const inner = this.#frame.contentWindow?.frames[0];
    if (!inner) throw fileError("network", "frame.html");
    const start: Start = { runtime, touch: navigator.maxTouchPoints > 1 };
    // An opaque origin has no name to address it by.
    inner.postMessage({ script, start }, "*", [this.#messages.port2, this.#requests.port2]);
  }

  /** Only what runtime.json lists: an address of the code's own choice could carry data out. */
  async #deliver(wanted: unknown) {
    const { files, parts } = await this.#files.runtime;
    const file = [files, parts].flatMap(Object.values).find(({ url }) => url === wanted);
    if (!file) return;
    const { url } = file;
    const send = (delivery: Delivery) => this.#requests.port1.postMessage(delivery);
    try {
      send({ url, bytes: await this.#files.download(file, (arrived) => send({ url, arrived })) });
    } catch (error) {
      send({ url, ...failureOf(error) });
    }
  }

  #say(data: unknown) {
    if (data) this.onmessage?.(new MessageEvent("message", { data }));
  }
}

async function fetchScript(): Promise<string> {
  const response = await fetch(assetUrl(SCRIPT)).catch(() => null);
  if (!response?.ok) throw fileError(response ? "file_missing" : "network", SCRIPT);
  return response.text();
}

function failureOf(error: unknown) {
  if (error instanceof LoadError) return { code: error.code, details: error.details };
  return { code: "start_failed", details: { cause: String(error) } };
}

/** The code can post what it likes. Preact tells its elements from data by `constructor`. */
function plainData(json: string): unknown {
  return JSON.parse(json, (key, value) => (key === "constructor" ? undefined : value));
}
