import './pager.css';
import { grouped } from '@deduce/core';
import type { JSX } from 'preact';
import { IconButton } from './IconButton.tsx';

/** Turns pages. `onTurn` may be asked for one that is not there. */
export function Pager({
  page,
  pages,
  onTurn,
}: {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}): JSX.Element {
  return (
    <div class="pager">
      <IconButton icon="back" label="Previous page" idle={page === 1} onClick={() => onTurn(page - 1)} />
      <label>
        Page{' '}
        <input
          type="number"
          min={1}
          max={pages}
          value={page}
          onChange={({ currentTarget }) => onTurn(currentTarget.valueAsNumber)}
        />{' '}
        of {grouped(pages)}
      </label>
      <IconButton icon="forward" label="Next page" idle={page === pages} onClick={() => onTurn(page + 1)} />
    </div>
  );
}
