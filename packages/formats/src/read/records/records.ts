import { malformed } from '../../entry.ts';
import { printable, quoted } from '../../printable.ts';
import type { Context, Find, Sink } from '../find.ts';
import { kindsInLabel } from '../kinds.ts';
import { findsIn, Siblings } from './siblings.ts';
import type { Node } from './tree.ts';

/** Takes what a parser gives: whole documents, the rows of a table, and syntax errors. */
export class Records {
  readonly siblings: Siblings;
  private readonly sink: Pick<Sink, 'add'>;
  private readonly context: Context;

  constructor(sink: Pick<Sink, 'add'>, context: Context) {
    this.sink = sink;
    this.context = context;
    this.siblings = new Siblings(context);
  }

  /** Takes a record that has siblings, or may have. */
  addRow(node: Node): void {
    const { puzzleField } = this.context.options;
    const lacksField =
      puzzleField !== undefined && node.items.every(({ name, items }) => name !== puzzleField && items.length === 0);
    if (lacksField) this.fail(node.line, `the record has no field ${quoted(puzzleField)}`);
    else this.emit(this.siblings.take(node));
  }

  /** Takes a list or an element that stands by itself. */
  addDocument(node: Node): void {
    const kinds = kindsInLabel(node.name);
    this.emit(findsIn(node, this.context).map((find) => ({ ...find, kinds: [...(find.kinds ?? []), ...kinds] })));
  }

  fail(line: number, message: string): void {
    this.emit([...this.siblings.flush(), { line, reading: malformed(printable(message, 120)), form: 'value' }]);
  }

  end(): void {
    this.emit(this.siblings.end());
  }

  private emit(finds: Find[]): void {
    for (const find of finds)
      if (find.isStray !== true || find.isMeant === true) this.sink.add({ ...find, form: 'value' });
  }
}
