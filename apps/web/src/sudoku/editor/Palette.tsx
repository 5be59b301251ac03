import { capitalised } from '@deduce/core';
import {
  boxedVariant,
  drawRules,
  type Gesture,
  makeRule,
  parseRule,
  type Rule,
  ruleOfTrace,
  ruleReference,
  ruleSentence,
  Square,
  toolOf,
  traceOf,
} from '@deduce/core/sudoku';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Segmented } from '../../ui/Segmented.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Marks } from '../board/Marks.tsx';
import { draft, draw } from './draft.ts';
import { marking } from './rules.ts';

type Shelf = 'Grid' | 'Cells' | 'Lines' | 'Edges' | 'Outside';

const SHELVES: Record<Gesture, Shelf> = {
  switch: 'Grid',
  cells: 'Cells',
  cell: 'Cells',
  line: 'Lines',
  edge: 'Edges',
  corner: 'Edges',
  outside: 'Outside',
};

const shelf = signal<Shelf>('Grid');

/** The grid that the reference's examples fit. */
const EXAMPLE = new Square(9);

/** A sample's cells are as small as those of a grid of this size, so its fine lines are drawn as strong. */
const AS_IF_SIZE = 36;

/** A tool's example, cut out of its grid. */
function Sample({ example }: { example: string }): JSX.Element {
  const rule = parseRule(example, EXAMPLE);
  const shapes = drawRules(boxedVariant(EXAMPLE.size, rule.ok ? [rule.value] : []));
  const points = shapes.flatMap((shape) => (shape.type === 'label' ? [shape.at] : shape.points));
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const places = points.map((point) => point[axis]);
    return [Math.min(...places) - 0.3, Math.max(...places) - Math.min(...places) + 0.6];
  });
  return (
    <svg class="sample on-top" viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      <Marks shapes={shapes} size={AS_IF_SIZE} />
    </svg>
  );
}

/** A button for each of some tools. */
export function ToolChoices({
  types,
  onPick,
}: {
  types: Rule['type'][];
  onPick: (type: Rule['type']) => void;
}): JSX.Element {
  return (
    <div class="tool-choices">
      {ruleReference()
        .filter(({ name }) => types.includes(name))
        .map(({ name, example, means }) => (
          <button key={name} type="button" title={capitalised(means.replaceAll('`', ''))} onClick={() => onPick(name)}>
            <Sample example={example} />
            {toolOf(name).title}
          </button>
        ))}
    </div>
  );
}

/** A switch for each form of a rule that holds everywhere: those that the draft could have, and any other that it has. */
function Switches({ type }: { type: Rule['type'] }): JSX.Element {
  const { variant } = draft.state.value;
  const square = new Square(variant.size);
  const { title, chosen } = toolOf(type);
  const names: Partial<Record<string, string>> = chosen?.choices(square) ?? { '': title };
  const held = variant.rules.filter((rule) => rule.type === type);
  const possible = Object.keys(names).flatMap((choice) => {
    const made = ruleOfTrace(type, { cells: [], typed: '', choice }, variant);
    return made.ok ? made.value : [];
  });
  return (
    <>
      {[...new Map([...possible, ...held].map((rule) => [makeRule(rule, square), rule]))].map(([text, rule]) => {
        const { choice } = traceOf(rule, square);
        const label = names[choice] ?? `${title} of ${choice}`;
        return (
          <Switch
            key={text}
            label={label}
            about={ruleSentence(rule, square)}
            on={held.includes(rule)}
            onChange={(on) =>
              draw(marking(variant, on ? [] : [rule], on ? [rule] : []), `${label} ${on ? 'on' : 'off'}.`)
            }
          />
        );
      })}
    </>
  );
}

/** Every rule, a shelf at a time. `children` lie on the grid's shelf, before its switches. */
export function Palette({
  onPick,
  children,
}: {
  onPick: (type: Rule['type']) => void;
  children: JSX.Element;
}): JSX.Element {
  const types = ruleReference()
    .map(({ name }) => name)
    .filter((type) => SHELVES[toolOf(type).gesture] === shelf.value);
  return (
    <>
      <Segmented
        label="Add a rule"
        options={[...new Set(Object.values(SHELVES))].map((name) => [name, name] as const)}
        value={shelf.value}
        onChange={(name) => (shelf.value = name)}
      />
      {shelf.value === 'Grid' ? (
        <div class="stack">
          {children}
          {types.map((type) => (
            <Switches key={type} type={type} />
          ))}
        </div>
      ) : (
        <ToolChoices types={types} onPick={onPick} />
      )}
    </>
  );
}
