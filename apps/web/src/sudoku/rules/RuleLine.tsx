import { capitalised } from '@deduce/core';
import {
  BLANK,
  type Cell,
  drawnOn,
  plainRule,
  ruleName,
  ruleNames,
  ruleSentences,
  rulesOn,
  type Variant,
} from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { announce } from '../../frame/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { keyOf, useKeys } from '../../ui/keyboard.ts';
import { controls, dialog, session } from '../play/game.ts';
import { valueText } from '../input/speech.ts';
import { followedOf } from '../open/verdict.ts';
import { fillingsAt } from './cage.ts';
import { isCageOpen, selectedCages, written } from './CageCard.tsx';
import { Sum, sumText } from './Sum.tsx';

/** The most letters that the line's two rows hold on a small phone. */
const ROOM = 80;

/** The setter and the rules in sentences, as far as they fit; at the least, the rules by name. */
function summaryOf(variant: Variant): string {
  const sentences = ruleSentences(variant).join(' ') || plainRule(variant);
  const byline = variant.about?.author ? `By ${variant.about.author}. ` : '';
  const names = `Rules: ${ruleNames(variant).join(', ') || 'the usual ones'}.`;
  const { unread, lacks, hidden, solution } = variant.about ?? {};
  const { grid } = session.state.value;
  if ((solution ?? hidden) && !grid.includes(BLANK) && !controls.geometry.isWon(grid))
    return 'The grid is full, but it is not the setter’s solution.';
  if (hidden) return 'Right digits lift the fog.';
  if (unread ?? lacks) return `AutoScan follows only ${followedOf(variant)}.`;
  return [byline + sentences, byline + names].find(({ length }) => length <= ROOM) ?? names;
}

/** For a screen reader: the cells and digits of each rule on a cell, and a cage's combinations. */
function rulesText(cell: Cell): string {
  const { geometry } = controls;
  const state = session.state.value;
  const fillings = fillingsAt(state, cell);
  const said = rulesOn(geometry, cell).map((rule) => {
    const touched = geometry.conditions.flatMap((each) => (each.rule === rule ? each.cells : []));
    const cells = [...new Set('cells' in rule ? rule.cells : touched)];
    const values = cells.map((each) => `${geometry.cellName(each)} ${valueText(state.grid[each])}`);
    const sets = fillings.find(({ cage }) => cage === rule)?.sets.map((set) => written(set, ' '));
    const left = sets === undefined ? '' : ` Combinations: ${sets.join('; ') || 'none'}.`;
    return `${capitalised(ruleName(rule, geometry))}: ${values.join(', ')}.${left}`;
  });
  const drawn = drawnOn(state.variant)[cell].join(', ');
  if (drawn !== '') said.push(`Drawn here: ${drawn}.`);
  if (state.variant.about?.hidden?.[cell] === '1') said.push('This cell is in fog.');
  return said.join(' ') || 'No rule is drawn on this cell.';
}

/** A cage's combinations. Those that lack the selected cell's digit are faint. */
function cageLine({ name, combinations }: (typeof selectedCages.value)[number]): JSX.Element {
  return (
    <span key={name} class="combinations">
      {name}:{' '}
      {combinations.map(({ digits, isCrossed, fits }) => {
        const Look = isCrossed ? 's' : fits ? 'b' : 'span';
        return [<Look key={digits}>{written(digits)}</Look>, ' '];
      })}
      {combinations.length === 0 && 'no combination is left. '}
    </span>
  );
}

/** States the rules, the selected cage's combinations or the selection's sum, and opens the rules or the cage in full. */
export function RuleLine({ variant }: { variant: Variant }): JSX.Element {
  const [cages, sum] = [selectedCages.value, sumText()];
  useKeys((event) => {
    const isAsked = keyOf(event).name === 'u' && !session.paused.value;
    if (isAsked) announce(`${sum === undefined ? '' : `${sum}. `}${rulesText(controls.cursor.value)}`);
    return isAsked;
  });
  const isCaged = cages.length > 0;
  function open(): void {
    if (isCaged) isCageOpen.value = !isCageOpen.value;
    else dialog.value = 'rules';
  }
  return (
    <button
      type="button"
      class="plain rule-line"
      aria-haspopup={isCaged ? undefined : 'dialog'}
      aria-expanded={isCaged ? isCageOpen.value : undefined}
      onClick={open}
    >
      <span>
        <Sum>{isCaged ? cages.map(cageLine) : summaryOf(variant)}</Sum>
      </span>
      <Icon name={isCaged ? 'strike' : 'book'} />
    </button>
  );
}
