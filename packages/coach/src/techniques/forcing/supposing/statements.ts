// An argument as statements.
import { capitalised } from '@deduce/core';
import { digitList } from '../../../words/phrases.ts';
import { claimed, type Statement } from '../../../words/statement.ts';
import type { Loss } from '../laws/law.ts';
import type { Argument, Case } from './argument.ts';
import { candidatesIn, joined, type Telling } from './telling.ts';
import { say, setList, tieOf, useStatements } from './uses.ts';

type Cases = Extract<Argument, { kind: 'cases' }>;

function denial(
  telling: Telling,
  kind: Statement['kind'],
  opening: string,
  losses: Loss[],
  inner?: Statement[],
): Statement {
  const claims = claimed(candidatesIn(losses), false);
  return say(kind, `${opening} ${joined(telling.denials(losses))}.`, [{ clauses: [], claims, links: [] }], { inner });
}

/** `goals` are the losses that the case leads to, unless it has a contradiction. */
function caseStatements(outer: Telling, { supposed, lines }: Case, opening: string, goals: Loss[] = []): Statement[] {
  const telling = outer.enter();
  const { cells, digits } = supposed;
  const told = telling.lose(telling.blanks(cells).map((cell) => ({ cell, digits: ~digits })));
  const words =
    cells.length > 1 ? opening : `${opening} ${telling.phrases.cellName(cells[0])} is ${digitList(digits, 'or')}`;
  const statements = [say('supposition', `${words}.`, [told], { cells: [...cells], marks: telling.marks(cells) })];
  telling.latest = cells.length > 1 ? [] : cells;
  for (const line of lines) {
    if (!('lines' in line)) {
      statements.push(...useStatements(telling, 'consequence', line));
      continue;
    }
    const losses = [{ cell: line.supposed.cells[0], digits: line.supposed.digits }];
    statements.push(
      denial(telling, 'consequence', 'Then an inner chain shows that', losses, refutation(telling, line)),
    );
    telling.lose(losses);
    telling.latest = [];
  }
  const last = lines.at(-1);
  if (last !== undefined && 'losses' in last && last.losses.length === 0) return statements;
  const unsaid = goals
    .map(({ cell, digits: lost }) => ({ cell, digits: lost & telling.known[cell] }))
    .filter((each) => each.digits !== 0);
  const seen = telling.sightings(unsaid);
  return unsaid.length === 0 ? statements : [...statements, say('consequence', `${joined(seen.clauses)}.`, [seen])];
}

function refutation(telling: Telling, refuted: Case): Statement[] {
  const { cells, digits } = refuted.supposed;
  const end = denial(telling, 'fact', 'That cannot be, so', [{ cell: cells[0], digits }]);
  return [...caseStatements(telling, refuted, 'Suppose'), end];
}

/** That one of the cases holds. */
function splitStatement(telling: Telling, { cases, house, tie }: Cases): Statement {
  const { cellList, houseName } = telling.phrases;
  const cells = [...new Set(cases.flatMap(({ supposed }) => supposed.cells))];
  const sets = cases.map(({ supposed }) => supposed.digits);
  const digits = sets.reduce((all, set) => all | set);
  const marks = telling.marks(cells, digits);
  if (tie !== undefined) {
    const { name, opening, drawing } = tieOf(telling, tie);
    return say('fact', `${opening}With its candidates, ${name} can only be ${setList(tie, sets)}.`, [], {
      ...drawing,
      marks,
    });
  }
  if (house === undefined)
    return say('fact', `${cellList(cells)} can only be ${digitList(digits, 'or')}.`, [], { marks });
  const text = capitalised(`the ${digitList(digits)} of ${houseName(house)} must be in ${cellList(cells, 'or')}.`);
  return say('fact', text, [], { houses: [house], marks });
}

export function argumentStatements(telling: Telling, argument: Argument): Statement[] {
  if (argument.kind === 'direct') return useStatements(telling, 'fact', argument.use);
  if (argument.kind === 'contradiction') return refutation(telling, argument.cases[0]);
  const { cases, losses, tie } = argument;
  const branches = cases.flatMap((each, at) => {
    const order = at === 0 ? 'First' : at < cases.length - 1 ? 'Next' : 'Last';
    const subject = tie === undefined ? '' : ` it is ${setList(tie, [each.supposed.digits])}`;
    return caseStatements(telling, each, `${order}, suppose${subject}`, losses);
  });
  const end = denial(telling, 'fact', cases.length === 2 ? 'Either way,' : 'In every case,', losses);
  return [splitStatement(telling, argument), ...branches, end];
}
