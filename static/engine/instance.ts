import { EngineClient } from "./client.ts";

/** The page's main engine. It has a module to itself so that start.ts needs nothing else. */
export const engine = new EngineClient({ idle: true });
