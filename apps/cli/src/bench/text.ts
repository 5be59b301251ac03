import { changeFiguresOf, type Comparison, figuresOf, type Measurement } from '@deduce/bench';
import { colours } from '../frame/colour.ts';
import { printable } from '../frame/output.ts';

export const PEER_NOTE = `A peer is a whole process: its time includes reading and printing text, though not its start-up. Our rows are calls
inside this process, on puzzles already in memory. To compare two builds of Deduce like for like, use --against.
`;

function block(title: string, lines: readonly string[]): string {
  return `${colours.bold(printable(title))}\n${lines.join('\n')}\n`;
}

function nameColumn(name: string): string {
  return `  ${printable(name).padEnd(20)}`;
}

export function measurementText(measurement: Measurement): string {
  const lines = measurement.rows.map((row) => {
    const name = nameColumn(row.name);
    if ('error' in row) return `${name}${colours.red(printable(row.error))}`;
    const { time, rate, spread, comparison } = figuresOf(row, measurement);
    const remarks = [
      comparison,
      row.process === true ? '(a process, against a call)' : '',
      row.checked ? '' : '(answers not checked)',
    ];
    return `${name}${time.padStart(9)}${`${rate}/s`.padStart(15)}${spread.padStart(8)}  ${remarks.filter(Boolean).join(' ')}`.trimEnd();
  });
  return block(measurement.title, lines);
}

/** `measurement` is the later one, whose faults are shown in full. */
export function comparisonText({ title, rows }: Comparison, measurement: Measurement): string {
  const lines = rows.map((row, index) => {
    const name = nameColumn(row.name);
    const later = measurement.rows[index];
    if ('error' in later) return `${name}${colours.red(printable(later.error))}`;
    if ('reason' in row)
      return `${name}${figuresOf(later, measurement).time.padStart(21)}  not compared: ${row.reason}`;
    const { before, after, change, range, verdict } = changeFiguresOf(row);
    const paint = { faster: colours.green, slower: colours.red, same: String }[row.verdict];
    return `${name}${before.padStart(9)} → ${after.padStart(9)}${change.padStart(7)} ${`(${range})`.padEnd(17)} ${paint(verdict)}`;
  });
  return block(title, lines);
}
