import { defineCommand } from '../../frame/command.ts';
import { UsageError } from '../../frame/exit.ts';
import { anyTextOption, switchOption, withDefault } from '../../frame/options.ts';
import { note, printable } from '../../frame/output.ts';
import { checkOptions, checksOf, hasChecks } from '../check/checks.ts';
import { checkFields, FIELDS_OPTION, formatOption, inputOptions, INPUTS, report } from '../report/options.ts';
import type { FormatName } from '@deduce/formats';
import type { Outcome } from '../report/outcome.ts';
import type { Report } from '../report/report.ts';

/** Where `deduce web` serves the game. */
const LOCAL_APP = 'http://127.0.0.1:4981/';

/** The puzzles in a format, with a warning for each thing that it does not keep. */
async function inFormat(format: FormatName, baseUrl: string, isJson: boolean): Promise<Report> {
  const [{ losses, writerOf }, { columnsOf }] = await Promise.all([
    import('../report/writer.ts'),
    import('../report/columns.ts'),
  ]);
  const writer = writerOf(format, baseUrl);
  const labelled = columnsOf(['puzzle', 'label'], false);
  const warned = new Set<string>();
  /** CSV has a column for labels if its first puzzles have any. */
  let hasLabels: boolean | undefined;
  const keepsLabels = (outcome: Outcome): boolean =>
    (hasLabels ??= format === 'csv' && !isJson && outcome.isAmongLabels);
  const plain = (outcome: Outcome): string => {
    const { position, label } = outcome;
    const losesLabel =
      !keepsLabels(outcome) && !isJson && label !== undefined && label !== position.variant.about?.title;
    const { unread, solution } = position.variant.about ?? {};
    const keepsSolution = writer.layout.frame.keepsSolution && (unread === undefined || solution !== undefined);
    const losesSolution = outcome.hasStatedSolution && !keepsSolution;
    const others = [...(losesSolution ? ['stated solutions'] : []), ...(losesLabel ? ['labels'] : [])];
    for (const lost of outcome.isBare ? others : [...losses(position, format), ...others]) {
      const advice = format === 'csv' && others.includes(lost) ? ' unless --fields names them' : '';
      if (!warned.has(lost))
        note(`${printable(outcome.source)}:${outcome.line}: warning: ${format} does not keep ${lost}${advice}`);
      warned.add(lost);
    }
    return keepsLabels(outcome) ? labelled.row(outcome) : writer.position(position, outcome.statedSolution);
  };
  return {
    ...writer.layout,
    headerFor: (outcome) => (keepsLabels(outcome) ? labelled.header : undefined),
    questions: {},
    plain,
    problems: ({ position }) => writer.problems(position),
    fields: (outcome) => (outcome.problems.length > 0 ? {} : { text: plain(outcome) }),
  };
}

export const convert = defineCommand({
  name: 'convert',
  summary: 'Write the puzzles in another format',
  examples: [
    ['book.csv --format opensudoku', 'Make a file for an Android app'],
    ['puzzles.txt --format csv --fields label,puzzle,solution,level', 'Make a data set'],
    ['test.txt --only-ok --distinct-from train.txt --format line', 'Keep the puzzles that another set lacks'],
  ],
  notes: [
    'Without --fields, CSV has the column puzzle, and label if the input has labels. So that a spreadsheet keeps them as text, blanks are dots, a full grid has a hyphen between its rows, and a label such as 007 or =A1 starts with an apostrophe. Deduce reads them all back as they were.',
  ],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    format: await formatOption('The format to write'),
    fields: FIELDS_OPTION,
    baseUrl: withDefault(anyTextOption('The address of the web app, for links'), LOCAL_APP),
    onlyOk: switchOption("Write only the puzzles that pass validate's checks, below"),
    ...(await checkOptions()),
  }),
  async run(options) {
    const { format, fields, json = false, onlyOk = false } = options;
    checkFields(fields, format, json);
    if (format === undefined && fields.length === 0)
      throw new UsageError('--format is required, and is missing; for JSON Lines, give --json --fields LIST');
    if (hasChecks(options) && !onlyOk)
      throw new UsageError('a check needs --only-ok, which leaves out the puzzles that fail it');
    const columns = fields.length > 0 ? (await import('../report/columns.ts')).columnsOf(fields, json) : undefined;
    const writing: Report =
      columns === undefined
        ? await inFormat(format!, options.baseUrl, json)
        : {
            questions: columns.questions,
            needsUnique: columns.questions.solve,
            frame: { header: columns.header, separator: '', footer: '' },
            plain: columns.row,
            fields: () => ({}),
          };
    // With fields, the rows are the whole output, in JSON too.
    const asked = { ...options, json: json && columns === undefined };
    if (!onlyOk) return report(asked, writing);
    const checks = await checksOf(options, true);
    return report(asked, {
      ...writing,
      ...checks,
      questions: {
        ...writing.questions,
        ...checks.questions,
        canon: checks.questions.canon || writing.questions.canon,
        ceiling: writing.questions.ceiling ?? checks.questions.ceiling,
      },
      problems: (outcome) => [...(writing.problems?.(outcome) ?? []), ...(checks.problems?.(outcome) ?? [])],
      isOneLine: false,
      isFilter: true,
    });
  },
});
