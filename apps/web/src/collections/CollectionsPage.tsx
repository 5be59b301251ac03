import '../games/listing.css';
import './collections.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attempt } from '../frame/messages.ts';
import { route } from '../frame/route.ts';
import { undoably } from '../games/undoably.ts';
import { useStored } from '../storage/useStored.ts';
import { openInput } from '../sudoku/open/opening.ts';
import { Thumbnail } from '../sudoku/save/Thumbnail.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import type { Collection } from './collection.ts';
import { CollectionPage, Tally } from './CollectionPage.tsx';
import { deleteCollection, fetchCollections, fetchProgress, type Progress } from './library.ts';
import { collectionLink, positionOf } from './playing.ts';

function CollectionRow({ collection, progress }: { collection: Collection; progress: Progress }): JSX.Element {
  const { id, name, items } = collection;
  const cover = items.find((item) => 'setup' in item);
  return (
    <li>
      <a href={collectionLink(id)}>
        {cover && <Thumbnail {...positionOf(cover)} />}
        <span class="words spacer">
          <b>{name}</b> <Tally collection={collection} progress={progress} />
        </span>
      </a>
      <IconButton
        icon="bin"
        label={`Delete ${name}`}
        onClick={() => attempt(undoably(`Deleted ${name}.`, deleteCollection(collection)))}
      />
    </li>
  );
}

function Library({ progress }: { progress: Progress }): JSX.Element {
  const collections = useStored('collections', fetchCollections);
  const problem = useSignal<string>();
  const open = (file: File): void => attempt(openInput(file.name, file).then((reason) => (problem.value = reason)));
  return (
    <div class="page collections">
      <div class="titled">
        <h1>Collections</h1>
        <FileButton label="Open a file" onFile={open} />
      </div>
      {problem.value && (
        <p role="alert" class="problem-text">
          {problem}
        </p>
      )}
      {collections?.length === 0 && (
        <p class="muted">
          Open a file of several Sudokus, in any format, and it is kept here with a mark on each one that you start or
          solve.
        </p>
      )}
      {collections !== undefined && collections.length > 0 && (
        <ul class="listing">
          {collections.map((collection) => (
            <CollectionRow key={collection.id} collection={collection} progress={progress} />
          ))}
        </ul>
      )}
    </div>
  );
}

/** The files of several puzzles that the player has opened, or the one that the address names. */
export function CollectionsPage(): JSX.Element | null {
  const id = route.value.query.get('id');
  const progress = useStored('progress', fetchProgress);
  if (progress === undefined) return null;
  return id === null ? <Library progress={progress} /> : <CollectionPage key={id} id={id} progress={progress} />;
}
