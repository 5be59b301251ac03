import './photo.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { attempt, dismissWarnings, warn } from '../../frame/messages.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { openInput, usePasted } from '../open/opening.ts';
import { closeDialog } from '../play/game.ts';
import { Checking } from './Checking.tsx';
import { Corners } from './Corners.tsx';
import { forgetPhoto, openPhoto, photo, reader } from './photo.ts';

function open(file: File): void {
  dismissWarnings();
  attempt(openPhoto(file.name, file).then((problem) => problem && warn(problem)));
}

function Choosing(): JSX.Element {
  return (
    <div class="page choosing">
      <h1>From a photo</h1>
      <p>Take a photo of a printed 9x9 Sudoku, with the whole grid in view. Or choose, paste or drop a screenshot.</p>
      <div class="stack">
        <FileButton class="primary camera" label="Take a photo" accept="image/*" capture="environment" onFile={open} />
        <FileButton label="Choose a picture" accept="image/*" onFile={open} />
      </div>
      <p>It is read on this device. The picture is not kept or sent.</p>
      {reader.value && <progress aria-label="Reading the picture" />}
    </div>
  );
}

export function PhotoPage(): JSX.Element {
  usePasted(openInput);
  useLayoutEffect(() => {
    closeDialog();
    return forgetPhoto;
  }, []);
  const shown = photo.value;
  const framed = useSignal<typeof shown>();
  if (shown === undefined) return <Choosing />;
  if (shown.found === undefined) return <Corners photo={shown} onCancel={forgetPhoto} />;
  return (
    <Checking
      found={shown.found}
      onCorners={() => (framed.value = shown)}
      instead={framed.value === shown && <Corners photo={shown} onCancel={() => (framed.value = undefined)} />}
    />
  );
}
