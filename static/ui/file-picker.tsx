import { useRef } from "preact/hooks";
import { Button } from "./controls.tsx";

type Props = { id: string; label: string; primary?: boolean; onFile: (file: File) => unknown };

/** It takes any file: records come under any name, and phones grey out endings they do not know. */
export function FilePicker({ id, label, primary, onFile }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }) => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <Button
        label={label}
        icon="upload"
        primary={primary}
        onClick={() => input.current?.click()}
      />
      <input ref={input} id={id} type="file" hidden onChange={take} />
    </>
  );
}
