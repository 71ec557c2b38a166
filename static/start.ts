// Starts the engine, which takes longest, while the rest of the page is still on its way.

import { engine } from "./engine/instance.ts";
import { isEmbedded, readLink } from "./model/link.ts";

/** Set by ui/preflight.js, which has then told the user why. */
export const isRefused = document.documentElement.hasAttribute("data-unsupported");

if (!isRefused) engine.start({ snapshot: !isEmbedded(readLink()) });
