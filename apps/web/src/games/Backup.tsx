import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { attempt } from '../frame/messages.ts';
import { exportBackup } from '../storage/database/backup.ts';
import { fetchSaved } from '../storage/database/journal.ts';
import { isPersistent, persist } from '../storage/database/persistence.ts';
import { today } from '../storage/daily.ts';
import { SET_ASIDE } from '../storage/record.ts';
import { useStored } from '../storage/useStored.ts';
import { download } from '../ui/download.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { importFile, importNews } from './importing.ts';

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
  const records = useStored(SET_ASIDE, () => fetchSaved((saved) => saved.texts(SET_ASIDE)));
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
  const outcome = importNews.value;
  useEffect(() => (): void => void (importNews.value = undefined), []);
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // The lists above fill in after an import, and would push the news out of sight before the player has read it.
    const observer = new ResizeObserver(() => line.current?.scrollIntoView({ block: 'nearest' }));
    const stop = (): void => observer.disconnect();
    if (line.current !== null) observer.observe(line.current.closest('.page')!);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, stop, { once: true });
    return stop;
  }, [outcome]);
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
        <FileButton label="Import a backup" onFile={(file) => attempt(importFile(file.name, file))} />
      </div>
      {outcome && (
        <p
          ref={line}
          key={outcome.text}
          role={outcome.isProblem ? 'alert' : undefined}
          class={outcome.isProblem ? 'outcome problem-text' : 'outcome'}
        >
          {outcome.text}
        </p>
      )}
      <SetAside />
      <Persistence />
    </section>
  );
}
