import { hasPiece } from '../cells/signs.ts';
import type { Context, Output } from '../draft.ts';
import { checkLength } from '../limits.ts';
import { recordsFor, type Siblings } from './siblings.ts';
import { branch, scalar } from './tree.ts';

const INSERT = /^\s*(?:insert|replace)(?: \w+){0,2} into ([^\s(]+)(?=\s*$| ?\(| values)/i;
const TOKEN = /\\.?|['(),]|[^\\'(),]+/g;

/** The rows that SQL's `INSERT` statements put into one table. Each is a record. */
export class Inserts {
  readonly plainDelimiter = -1;
  private readonly records: Siblings;
  private readonly table: string;
  private names: string[] = [];
  private row = { line: 0, fields: [''] };
  /** The last words outside brackets, which say what the next brackets hold. */
  private words = '';
  private depth = 0;
  private isQuoted = false;

  private constructor(records: Siblings, table: string) {
    [this.records, this.table] = [records, table];
  }

  static startingAt(text: string, output: Pick<Output, 'add'>, context: Context): Inserts | undefined {
    const table = INSERT.exec(text)?.[1];
    return table === undefined ? undefined : new Inserts(recordsFor(output, context), table);
  }

  /** Takes a line, unless the table has ended before it. */
  take(text: string, line: number): boolean {
    if (this.depth === 0 && /^\s*(?:--|$)/.test(text)) return true;
    if (this.depth === 0 && INSERT.exec(text)?.[1] !== this.table && !/^\s*(?:[(,]|values\b)/i.test(text)) return false;
    `${text}\n`.match(TOKEN)!.forEach((token, at, all) => this.takeToken(token, all[at - 1], line));
    return true;
  }

  end(): void {
    if (this.depth > 0) this.records.fail(this.row.line, 'this row is never closed');
    this.records.end();
  }

  private takeToken(token: string, before: string | undefined, line: number): void {
    const { fields } = this.row;
    const sign = this.isQuoted && token !== "'" ? '' : token;
    if (this.depth === 0) {
      if (sign === '(') [this.row, this.depth] = [{ line, fields: [''] }, 1];
      else if (/[^\s,]/.test(token)) this.skip((this.words = token), line);
    } else if (sign === "'") {
      this.isQuoted = !this.isQuoted;
      if (this.isQuoted && before === "'") fields[fields.length - 1] += "'";
    } else if (sign === ')' && --this.depth === 0) this.takeRow();
    else if (sign === ',' && this.depth === 1) fields.push('');
    else {
      if (sign === '(') this.depth++;
      const text = token === '\\n' ? '\n' : token.replace(/^\\/, '');
      checkLength((fields[fields.length - 1] += text).length, 'a field');
    }
  }

  private takeRow(): void {
    const { names, row, words } = this;
    const fields = row.fields.map((field) => field.trim());
    if (/\bvalues\s*$/i.test(words)) {
      const nodes = fields.map((field, at) => scalar('text', names[at] ?? '', row.line, field));
      return this.records.addRow(branch(names.length > 0 ? 'record' : 'tuple', '', row.line, nodes));
    }
    if (/\binto\b/i.test(words)) this.names = fields.map((name) => name.replace(/["`[\]]/g, ''));
    this.skip(fields.join(), row.line);
  }

  private skip(text: string, line: number): void {
    if (hasPiece(text)) this.records.fail(line, 'this statement has a grid outside its VALUES');
  }
}
