import { errorText } from "../i18n/text.ts";
import type { Mark } from "./types.ts";

/** A cross on each forbidden point, with its reason. */
export const forbiddenMarks = (forbidden: Record<string, string>): Mark[] =>
  Object.entries(forbidden).map(([point, foul]) => ({
    point,
    shape: "cross",
    tone: "danger",
    description: errorText({ code: "forbidden", details: { move: point, foul } }),
  }));
