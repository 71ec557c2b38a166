// The address: #moves=h8i9&size=15&rule=freestyle, then whatever else differs from the default.

import type { Position } from "./types.ts";

const POSITION_KEYS = ["moves", "size", "rule", "black", "white", "first"];

// The model also runs in Node, which has no address.
const here = () => globalThis.location?.href ?? "http://localhost/";

export const readLink = (address: string = here()) =>
  new URLSearchParams(new URL(address).hash.slice(1));

export const isEmbedded = (link: URLSearchParams) => link.get("embed") === "1";

export function positionParams({
  moves,
  size,
  rule,
  black,
  white,
  first,
}: Position): Record<string, string> {
  const setUp = {
    ...(black && { black }),
    ...(white && { white }),
    ...(first !== "black" && { first }),
  };
  return { moves, size: String(size), rule, ...setUp };
}

/** The position in a link, if it has one. Only the engine can tell whether it is valid. */
export function linkPosition(link: URLSearchParams): Position | null {
  if (!POSITION_KEYS.some((key) => link.has(key))) return null;
  const value = (key: string, standard: string = ""): string =>
    link.get(key)?.trim().toLowerCase() || standard;
  const size = value("size", "15");
  return {
    size: /^\d{1,9}$/.test(size) ? Number(size) : (size as unknown as number),
    rule: value("rule", "freestyle"),
    moves: value("moves"),
    black: value("black"),
    white: value("white"),
    first: value("first", "black") as Position["first"],
  };
}

/** This page's address with these parameters. */
export function linkTo(params: Record<string, string>) {
  const url = new URL(here());
  url.hash = new URLSearchParams(params).toString();
  return url.href;
}
