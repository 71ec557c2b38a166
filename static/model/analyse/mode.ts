import { signal } from "@preact/signals";

export const mode = signal<"explore" | "review" | "setup">("explore");
