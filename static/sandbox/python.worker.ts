// The engine's worker, inside the sandbox. It can fetch nothing, so the page hands it its files.

import { type Bytes, type Files, LoadError, type RuntimeFile } from "../engine/files.ts";
import { serve } from "../engine/serve.ts";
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

  async function importFrom<Export>(file: RuntimeFile, name: string): Promise<Export> {
    const script = new Blob([await download(file, () => {})], { type: "text/javascript" });
    return (await import(URL.createObjectURL(script)))[name];
  }

  const runtime = Promise.resolve(data.runtime);
  serve({ runtime, download, importFrom }, { touch: data.touch, keep: false });
};
