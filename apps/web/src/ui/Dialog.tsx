import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { openDialogs } from '../frame/menu.ts';
import { catchBack } from '../frame/route.ts';
import { IconButton } from './IconButton.tsx';
import { Toast } from './Toast.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, or a sheet on a phone, open for as long as it is drawn. Escape, Back and a tap outside close it. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isPressOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Otherwise Close would open ringed, and be what a screen reader says first.
    dialog?.focus();
    const release = catchBack(() => dialog?.dispatchEvent(new Event('cancel')));
    openDialogs.value++;
    return (): void => {
      openDialogs.value--;
      release();
      // Closing, and not just removing, returns the focus to where it was.
      dialog?.close();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      tabIndex={-1}
      aria-labelledby={titleId}
      // A file picker's own cancel bubbles up to here.
      onCancel={({ target }) => target === ref.current && onClose()}
      onPointerDown={({ target }) => (isPressOutside.current = target === ref.current)}
      onClick={({ target }) => target === ref.current && isPressOutside.current && onClose()}
    >
      <div class="dialog-body">
        <div class="titled">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
      <Toast />
    </dialog>
  );
}
