// Starts the engine, which takes longest, while the rest of the page is still on its way.

import { EngineClient } from "./engine/client.js";
import { isEmbedded, readLink } from "./ui/link.js";

// Set by ui/preflight.js, which has then told the user why.
const isRefused = document.documentElement.hasAttribute("data-unsupported");

export const engine = isRefused ? null : new EngineClient({ snapshot: !isEmbedded(readLink()) });
