import './games.css';
import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { announce, attempt, warn } from '../frame/messages.ts';
import { exportBackup, importBackup } from '../storage/backup.ts';
import { currentGameId } from '../storage/current.ts';
import { today } from '../storage/daily.ts';
import { deleteGame, type GameKind, type SavedGame, savedGames, stateOf } from '../storage/saved-game.ts';
import { keys, readText, SET_ASIDE } from '../storage/store.ts';
import { download } from '../ui/download.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { counted, duration } from '../ui/words.ts';
import { KINDS } from './kinds.ts';
import { Statistics } from './Statistics.tsx';

const PAGE_SIZE = 8;

/** Counts changes to storage, which is not itself a signal. */
const revision = signal(0);

function SavedRow({ kind, game }: { kind: GameKind; game: SavedGame }): JSX.Element {
  const isDoomed = useSignal(false);
  const { name, progress } = kind.summary(stateOf(kind, game), game);
  const when = new Date(game.updated).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  function remove(): void {
    if (isDoomed.value) {
      deleteGame(kind, game.id);
      announce('Deleted.');
      revision.value++;
    }
    isDoomed.value = true;
  }
  return (
    <li>
      <a class="button choice" href={`#/${kind.name}?game=${encodeURIComponent(game.id)}`}>
        {game.daily === undefined ? name : `${name}, daily of ${game.daily}`}
        <small>
          {progress} · {duration(game.elapsed)} · {when}
        </small>
      </a>
      <button
        type="button"
        disabled={currentGameId(kind) === game.id}
        onClick={remove}
        onBlur={() => (isDoomed.value = false)}
      >
        {currentGameId(kind) === game.id ? 'In play' : isDoomed.value ? 'Sure?' : 'Delete'}
      </button>
    </li>
  );
}

function KindSection({ kind }: { kind: GameKind; revision: number }): JSX.Element {
  const shown = useSignal(PAGE_SIZE);
  const games = savedGames(kind);
  return (
    <section class="stack" aria-label={kind.title}>
      <h2>{kind.title}</h2>
      <Statistics kind={kind} />
      <h3>Saved games</h3>
      {games.length === 0 && <p class="muted">None yet.</p>}
      <ul class="saved stack">
        {games.slice(0, shown.value).map((game) => (
          <SavedRow key={game.id} kind={kind} game={game} />
        ))}
      </ul>
      {games.length > shown.value && (
        <button type="button" onClick={() => (shown.value += 4 * PAGE_SIZE)}>
          Show older games
        </button>
      )}
    </section>
  );
}

function Backup(_props: { revision: number }): JSX.Element {
  const outcome = useSignal('');
  async function restore(file: File): Promise<void> {
    const added = importBackup(KINDS, await file.text());
    if (!added.ok) return warn(`${file.name} was not imported: ${added.error}.`);
    announce((outcome.value = `Imported ${counted(added.value, 'new game')}.`));
    revision.value++;
  }
  return (
    <section class="stack" aria-label="Backup">
      <h2>Backup</h2>
      <p>
        Games, statistics and settings stay in this browser. A backup carries them to another; importing adds to what is
        there.
      </p>
      <div class="row">
        <button type="button" onClick={() => download(`deduce-${today()}.json`, exportBackup(KINDS))}>
          Export a backup
        </button>
        <FileButton label="Import a backup" onFile={(file) => attempt(restore(file))} />
        <span>{outcome}</span>
      </div>
      {keys(SET_ASIDE).map((key) => (
        <div key={key} class="row">
          <span>A save that could not be opened was set aside.</span>
          <button type="button" onClick={() => download(`${key.replace(/\W+/g, '-')}.txt`, readText(key) ?? '')}>
            Download it
          </button>
        </div>
      ))}
    </section>
  );
}

export function GamesPage(): JSX.Element {
  return (
    <div class="page">
      <h1>Your games</h1>
      <div class="kinds">
        {KINDS.map((kind) => (
          <KindSection key={kind.name} kind={kind} revision={revision.value} />
        ))}
      </div>
      <Backup revision={revision.value} />
    </div>
  );
}
