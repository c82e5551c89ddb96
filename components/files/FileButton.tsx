import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from '../ui/Button';

type Props = ButtonProps & { accept: string; onFile: (file: File) => void };

/** A button that asks for one file. */
export function FileButton({ accept, onFile, ...button }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Otherwise choosing the same file again does nothing.
    currentTarget.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <Button icon="upload" {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
