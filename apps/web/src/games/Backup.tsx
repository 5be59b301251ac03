import { counted, failure } from '@deduce/core';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce, attempt } from '../frame/messages.ts';
import { exportBackup, importBackup, type Imported } from '../storage/archive/backup.ts';
import { tidy } from '../storage/archive/games.ts';
import { isPersistent, persist } from '../storage/archive/persistence.ts';
import { shelvedUnder } from '../storage/archive/shelf.ts';
import { today } from '../storage/daily.ts';
import { SET_ASIDE } from '../storage/record.ts';
import { useStored } from '../storage/useStored.ts';
import { download } from '../ui/download.ts';
import { FileButton } from '../ui/FileButton.tsx';

function report({ added, advanced, collections }: Imported): string {
  const also = collections > 0 ? ` and ${counted(collections, 'collection')}` : '';
  const further = advanced > 0 ? ` Brought ${counted(advanced, 'game')} up to date.` : '';
  return `Imported ${counted(added, 'new game')}${also}.${further}`;
}

function Persistence(): JSX.Element | null {
  const isSafe = useStored('persistence', isPersistent);
  const answer = useSignal<boolean>();
  if (isSafe === undefined) return null;
  if (isSafe || answer.value === true)
    return <p class="muted">This browser has agreed not to clear them to make room.</p>;
  return (
    <div>
      <p class="muted">
        A browser may clear a site’s saves when it is short of room, and Safari may after a week without a visit, unless
        the site is installed.
      </p>
      {answer.value === false ? (
        <p role="alert">This browser would not promise to keep them.</p>
      ) : (
        <button type="button" class="quiet" onClick={() => attempt(persist().then((given) => (answer.value = given)))}>
          Ask this browser to keep them
        </button>
      )}
    </div>
  );
}

function SetAside(): JSX.Element {
  const records = useStored(SET_ASIDE, () => tidy().then(() => shelvedUnder(SET_ASIDE)));
  return (
    <>
      {Array.from(records ?? [], ([key, text]) => (
        <div key={key} class="row">
          <span>A save that could not be opened was set aside.</span>
          <button type="button" onClick={() => download(`${key.replace(/\W+/g, '-')}.txt`, text)}>
            Download it
          </button>
        </div>
      ))}
    </>
  );
}

export function Backup(): JSX.Element {
  const outcome = useSignal<{ text: string; isProblem?: boolean }>();
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    line.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome.value]);
  async function restore(file: File): Promise<void> {
    outcome.value = { text: `Importing ${file.name}…` };
    const imported = await file
      .text()
      .then(importBackup)
      .catch((error: Error) => failure(error.message));
    if (imported.ok) announce((outcome.value = { text: report(imported.value) }).text);
    else outcome.value = { text: `${file.name} was not imported: ${imported.error}.`, isProblem: true };
  }
  const save = async (): Promise<void> => download(`deduce-${today()}.json`, await exportBackup());
  return (
    <section class="stack backup" aria-label="Backup">
      <h2>Backup</h2>
      <p>
        Games, statistics, collections and settings stay in this browser. A backup carries them to another; importing
        adds to what is there.
      </p>
      <div class="row">
        <button type="button" onClick={() => attempt(save())}>
          Export a backup
        </button>
        <FileButton label="Import a backup" onFile={(file) => attempt(restore(file))} />
      </div>
      {outcome.value && (
        <p
          ref={line}
          key={outcome.value.text}
          role={outcome.value.isProblem ? 'alert' : undefined}
          class={outcome.value.isProblem ? 'outcome problem-text' : 'outcome'}
        >
          {outcome.value.text}
        </p>
      )}
      <SetAside />
      <Persistence />
    </section>
  );
}
