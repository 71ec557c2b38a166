import { signal } from "@preact/signals";

/** False while the tab is in the background. The shell keeps it true to the page. */
export const pageVisible = signal(true);
