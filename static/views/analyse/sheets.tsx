// The sheets of Analyse.

import { signal } from "@preact/signals";
import { database, isBrowsing } from "../../model/analyse/files.ts";
import { labelling } from "../../model/analyse/labels.ts";
import { isMarkingCorners } from "../../model/analyse/picture.ts";
import { BookSheet, LabelSheet } from "./book-sheet.tsx";
import { CatalogueSheet } from "./catalogue-sheet.tsx";
import { GallerySheet } from "./gallery-sheet.tsx";
import { OpenSheet } from "./open-sheet.tsx";
import { CornersSheet } from "./picture.tsx";
import { SaveSheet } from "./save-sheet.tsx";

const SHEETS = { open: OpenSheet, save: SaveSheet, gallery: GallerySheet, book: BookSheet };

export const sheet = signal<keyof typeof SHEETS | null>(null);

export function closeSheets() {
  sheet.value = labelling.value = null;
  isBrowsing.value = isMarkingCorners.value = false;
}

export function Sheets() {
  if (isMarkingCorners.value) return <CornersSheet onClose={closeSheets} />;
  if (labelling.value) return <LabelSheet point={labelling.value} onClose={closeSheets} />;
  if (isBrowsing.value && database.value)
    return <CatalogueSheet key={database.value.id} onClose={closeSheets} />;
  const Open = sheet.value && SHEETS[sheet.value];
  return Open && <Open onClose={closeSheets} />;
}
