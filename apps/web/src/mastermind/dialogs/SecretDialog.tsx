import { checkCode, type Code, type Size } from '@deduce/core/mastermind';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { keyOf } from '../../ui/keyboard.ts';
import { Peg } from '../board/Pegs.tsx';
import { closeDialog } from '../game.ts';
import { Keypad } from '../Keypad.tsx';
import { spoken } from '../words.ts';

interface SecretDialogProps {
  title: string;
  size: Size;
  /** Takes the keypad's place once the secret is whole. */
  children: (secret: Code) => ComponentChildren;
}

/** Takes a secret from the player. */
export function SecretDialog({ title, size, children }: SecretDialogProps): JSX.Element {
  const typed = useSignal<Code>([]);
  const isTaken = (digit: number): boolean => !size.repeats && typed.value.includes(digit);
  const erase = (): void => void (typed.value = typed.value.slice(0, -1));
  function type(digit: number): void {
    if (digit < size.symbols && !isTaken(digit)) typed.value = [...typed.value, digit].slice(0, size.digits);
  }
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { name, digit } = keyOf(event);
      if (digit !== undefined) type(digit);
      else if (name === 'backspace') erase();
    }
    addEventListener('keydown', onKey);
    return (): void => removeEventListener('keydown', onKey);
  }, []);
  const code = typed.value;
  return (
    <Dialog title={title} onClose={closeDialog}>
      <div class="own-secret" style={{ '--digits': size.digits }}>
        <span class="unseen" aria-live="polite">
          Your secret: {spoken(code, size) || 'blank'}
        </span>
        <span class="pegs secret" aria-hidden="true">
          {Array.from({ length: size.digits }, (_, position) =>
            position < code.length ? <Peg digit={code[position]} size={size} /> : <span class="hole" />,
          )}
        </span>
        <IconButton icon="erase" label="Erase" onClick={erase} />
      </div>
      <div class="own-secret-rest">
        {checkCode(code, size).ok ? children(code) : <Keypad of={size} onPress={type} isCrossed={isTaken} />}
      </div>
    </Dialog>
  );
}
