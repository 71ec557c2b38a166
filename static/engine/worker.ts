// The engine's worker. docs/programmers/worker.md describes its messages.

import { SiteFiles } from "./download.ts";
import { serve } from "./serve.ts";

// A worker's name is all that it can be told before it starts.
const told = self.name.split(" ");
serve(new SiteFiles(import.meta.url), {
  touch: told.includes("touch"),
  keep: told.includes("keep"),
});
