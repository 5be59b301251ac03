// From what a setter draws and types to a rule, and back.
import { failure, type Result, success } from '../result.ts';
import { type Digit, digitOf, symbolOf } from './digit.ts';
import { faultOf } from './fault.ts';
import { type Spelling, SPELLINGS } from './fields.ts';
import type { Rule } from './rule.ts';
import { kindOf } from './rules/lookup.ts';
import type { Tool, Trace, Typed } from './rules/tool.ts';
import { fieldsOf } from './setup.ts';
import { Square } from './square.ts';
import type { Variant } from './variant.ts';

export function toolOf(type: Rule['type']): Tool<Rule> {
  return kindOf({ type }).tool;
}

/** Whether a type of rule can do without its typed value, as a cage can without a sum. */
export function isTypingOptional(type: Rule['type']): boolean {
  return fieldsOf(type).some(({ name, isOptional }) => isOptional && name === toolOf(type).typed?.field);
}

/** Whether a value is typed in the grid's digits, which may be letters, and not in figures. */
export function isInDigits({ field }: Typed): boolean {
  return field === 'digit' || field === 'digits';
}

/** A value after one more key. One that would grow too great begins again, and a digit that cannot repeat goes. */
export function typedOn(typed: Typed, text: string, key: Digit, size: number): string {
  const most = typed.most?.(size) ?? size;
  if (!isInDigits(typed)) return String(Number(text) * 10 + key <= most ? Number(text) * 10 + key : key);
  if (typed.field === 'digit') return symbolOf(key);
  const digits = Array.from(text, digitOf);
  if (digits.includes(key) && !typed.repeats) return text.replace(symbolOf(key), '');
  const longer = digits.length < most ? [...digits, key] : [key];
  return longer
    .sort((a, b) => a - b)
    .map(symbolOf)
    .join('');
}

/** The rule that a trace stands for in a draft, or what it lacks. */
export function ruleOfTrace(type: Rule['type'], trace: Trace, variant: Variant): Result<Rule> {
  const tool = toolOf(type);
  const { gesture, typed, chosen } = tool;
  const square = new Square(variant.size);
  if (gesture === 'line' && trace.cells.length < 2) return failure('a line needs another cell');
  const cells = gesture === 'line' || tool.isDirected ? trace.cells : trace.cells.toSorted((a, b) => a - b);
  const drawn: Record<string, unknown> = { cell: cells[0], cells, outside: trace.outside, ...tool.fieldsOf?.(trace) };
  const rule: Record<string, unknown> = {};
  for (const { name, isOptional, spelling } of fieldsOf(type)) {
    const text = name === typed?.field ? trace.typed : name === chosen?.field ? trace.choice : undefined;
    const value = text === undefined ? drawn[name] : text === '' ? undefined : spelling.parse(text, square);
    if (value !== undefined) rule[name] = value;
    else if (!isOptional) return failure(`type its ${name}`);
  }
  const made = { type, ...rule } as Rule;
  const fault = faultOf({ ...variant, rules: [made] });
  return fault === undefined ? success(made) : failure(fault);
}

/** The trace that would make a rule. */
export function traceOf(rule: Rule, square: Square): Trace {
  const tool = toolOf(rule.type);
  const values: Record<string, unknown> = { ...rule };
  const spelt = (field?: keyof typeof SPELLINGS): string =>
    field && values[field] !== undefined ? (SPELLINGS[field] as Spelling<unknown>).make(values[field], square) : '';
  return {
    cells: 'cell' in rule ? [rule.cell] : 'cells' in rule ? rule.cells : [],
    outside: 'outside' in rule ? rule.outside : undefined,
    typed: spelt(tool.typed?.field),
    choice: spelt(tool.chosen?.field),
    ...tool.traceOf?.(rule),
  };
}
