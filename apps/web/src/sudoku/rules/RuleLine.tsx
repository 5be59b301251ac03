import { capitalised } from '@deduce/core';
import {
  BLANK,
  type Cell,
  type DigitSet,
  type Geometry,
  hasDigit,
  ruleName,
  ruleNames,
  ruleSentences,
  rulesOn,
  symbolOf,
  type Variant,
} from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { announce } from '../../frame/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { keyOf, useKeys } from '../../ui/keyboard.ts';
import { controls, dialog, session } from '../play/game.ts';
import { valueText } from '../input/speech.ts';
import { fillingsAt } from './cage.ts';
import { plainRule } from './RulesText.tsx';

/** The most letters that the line's two rows hold on a small phone. */
const ROOM = 80;

function written({ digitsOf }: Geometry, set: DigitSet, between: string = ''): string {
  return digitsOf(set).map(symbolOf).join(between);
}

/** The setter and the rules in sentences, as far as they fit; at the least, the rules by name. */
function summaryOf(variant: Variant): string {
  const sentences = ruleSentences(variant).join(' ') || plainRule(variant);
  const byline = variant.about?.author ? `By ${variant.about.author}. ` : '';
  const names = `Rules: ${ruleNames(variant).join(', ') || 'the usual ones'}.`;
  if (variant.about?.unread) return `${names} There may be more, in drawings not shown.`;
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
    const sets = fillings.find(({ cage }) => cage === rule)?.sets.map((set) => written(geometry, set, ' '));
    const left = sets === undefined ? '' : ` Combinations: ${sets.join('; ') || 'none'}.`;
    return `${capitalised(ruleName(rule, geometry))}: ${values.join(', ')}.${left}`;
  });
  return said.join(' ') || 'No rule is drawn on this cell.';
}

/** The combinations that the selected cell's cages can still take. Those that lack its digit are faint. */
export function cageLines(): JSX.Element[] {
  const { geometry } = controls;
  const state = session.state.value;
  const cell = controls.selected.value.at(-1);
  if (cell === undefined || session.paused.value || geometry.isWon(state.grid)) return [];
  const fits = (set: DigitSet): boolean => state.grid[cell] === BLANK || hasDigit(set, state.grid[cell]);
  return fillingsAt(state, cell).map(({ cage, sets }, index) => (
    <span key={index} class="combinations">
      {capitalised(ruleName(cage, geometry))}:{' '}
      {sets.map((set) => [fits(set) ? <b>{written(geometry, set)}</b> : <span>{written(geometry, set)}</span>, ' '])}
      {sets.length === 0 && 'no combination is left. '}
    </span>
  ));
}

/** States the rules in force, or the selected cage's combinations, and opens the rules in full. */
export function RuleLine({ variant }: { variant: Variant }): JSX.Element {
  useKeys((event) => {
    const isAsked = keyOf(event).name === 'u' && !session.paused.value;
    if (isAsked) announce(rulesText(controls.cursor.value));
    return isAsked;
  });
  const cages = cageLines();
  return (
    <button type="button" class="plain rule-line" aria-haspopup="dialog" onClick={() => (dialog.value = 'rules')}>
      <span>{cages.length > 0 ? cages : summaryOf(variant)}</span>
      <Icon name="book" />
    </button>
  );
}
