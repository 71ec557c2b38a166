// The engine's worker, inside the sandbox. It can fetch nothing, so the page hands it its files.

import { type Bytes, type Files, LoadError, type RuntimeFile } from "../engine/files.ts";
import { serve } from "../engine/serve.ts";
import { toBase64 } from "../storage/base64.ts";
import type { Delivery, Start } from "./protocol.ts";

self.onmessage = ({ data, ports: [port] }: MessageEvent<Start>) => {
  const awaited = new Map<string, (delivery: Delivery) => void>();
  port.onmessage = ({ data }: MessageEvent<Delivery>) => awaited.get(data.url)?.(data);

  const download: Files["download"] = ({ url }, onProgress) =>
    new Promise<Bytes>((resolve, reject) => {
      awaited.set(url, (delivery) => {
        if ("arrived" in delivery) return onProgress(delivery.arrived);
        awaited.delete(url);
        if ("bytes" in delivery) resolve(delivery.bytes);
        else reject(new LoadError(delivery.code, delivery.details));
      });
      port.postMessage(url);
    });

  // WebKit reads no blob under an opaque origin.
  const addressOf = (bytes: Bytes, type = "") => `data:${type};base64,${toBase64(bytes)}`;

  async function importFrom<Export>(file: RuntimeFile, name: string): Promise<Export> {
    return (await import(addressOf(await download(file, () => {}), "text/javascript")))[name];
  }

  const runtime = Promise.resolve(data.runtime);
  serve({ runtime, download, importFrom, addressOf }, { touch: data.touch, keep: false });
};
