import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import type { Collection } from './collection.ts';
import { nameOf, rename } from './names.ts';

export function RenameButton({ collection }: { collection: Collection }): JSX.Element {
  const isOpen = useSignal(false);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [isOpen.value]);
  function save(event: Event): void {
    event.preventDefault();
    rename(collection.id, field.current?.value ?? '');
    isOpen.value = false;
  }
  return (
    <>
      <IconButton icon="pencil" label="Rename" onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title="Rename the collection" onClose={() => (isOpen.value = false)}>
          <form class="row renaming" onSubmit={save}>
            <input ref={field} type="text" aria-label="Name" maxLength={80} defaultValue={nameOf(collection)} />
            <button type="submit" class="primary">
              Save
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
