import { t } from "../i18n/i18n.js";

/** @import {Mark} from "./types.js" */

/**
 * A cross on each forbidden point, with its reason.
 * @param {Record<string, string>} forbidden the foul at each point
 * @returns {Mark[]}
 */
export function forbiddenMarks(forbidden) {
  return Object.entries(forbidden).map(([point, foul]) => ({
    point,
    shape: "cross",
    tone: "danger",
    description: t("error.forbidden", { move: point, foul: t(`foul.${foul}`) }),
  }));
}
