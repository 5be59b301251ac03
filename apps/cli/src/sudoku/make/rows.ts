// `generate --fields`: new puzzles go through the questions that read ones do.
import { startPosition } from '@deduce/core/sudoku';
import { batchOf } from '@deduce/formats';
import type { Api, Generated } from '@deduce/worker';
import { columnsOf } from '../report/columns.ts';
import type { FieldName } from '../report/options.ts';
import { Outcome } from '../report/outcome.ts';

export interface Rows {
  header: string;
  /** A row for each puzzle. `first` is the index of the first in its seed, which its label gives. */
  write(api: Pick<Api, 'inspect'>, generated: Generated, first: number): Promise<string[]>;
}

export function rowsOf(fields: readonly FieldName[], isJson: boolean, seed: string): Rows {
  const { header, questions, row } = columnsOf(fields, isJson);
  return {
    header,
    async write(api, { puzzles, variants }, first) {
      const batch = batchOf(
        variants.map((variant, index) => {
          const givens = puzzles.slice(index * variant.size ** 2, (index + 1) * variant.size ** 2);
          return { position: startPosition({ givens, variant }), label: `${seed}-${first + index}` };
        }),
      );
      const findings = await api.inspect(batch, questions);
      return variants.map((_, index) => row(new Outcome('', batch, findings, index, first, () => true)));
    },
  };
}
