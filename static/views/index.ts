import type { ComponentType } from "preact";
import type { Arrival, ViewName } from "../model/navigation.ts";
import * as play from "./play/view.tsx";

/** A view stays mounted while it is hidden. */
export type View = {
  default: ComponentType;
  /** Fetch its texts and styles. */
  load(): Promise<unknown>;
  show(arrival: Arrival): unknown;
  hide(): unknown;
};

export const VIEWS: Record<ViewName, () => Promise<View>> = {
  play: async () => play,
  analyse: () => import("./analyse/view.tsx"),
  train: () => import("./train/view.tsx"),
  learn: () => import("./learn/view.tsx"),
};
