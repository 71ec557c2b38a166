import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/text.ts";
import { Button, classes } from "./controls.tsx";

type Props = {
  title: string;
  onClose: () => unknown;
  id?: string;
  class?: string;
  children?: ComponentChildren;
};

/** A modal dialog, open for as long as it is drawn. A child with `autofocus` gets the focus. */
export function Sheet({ title, onClose, id, class: look, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      id={id}
      class={classes("sheet", look)}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="sheet-body">
        <div class="sheet-title">
          <h2 id={titleId}>{title}</h2>
          <Button label={t("common.close")} icon="close" iconOnly onClick={() => onClose()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
