import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "./icon.tsx";

const text = { open: { en: "Open a file", ko: "파일 열기" } };

export function FileButton({ onFile }: { onFile: (file: File) => void }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon="file" label={text.open} onClick={() => chooser.current!.click()} />
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Else the same file could not be chosen again after it has changed.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
