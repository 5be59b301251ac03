import { defineCommand } from '../../frame/command.ts';
import { switchOption } from '../../frame/options.ts';
import { inputOptions, INPUTS, report } from '../report/options.ts';
import { stepsReport } from './steps.ts';

export const hint = defineCommand({
  name: 'hint',
  summary: 'Give the next step, and why it is right',
  examples: [['position.txt --all', 'List every step that can be made now']],
  operands: () => INPUTS,
  options: async () => ({ ...(await inputOptions()), all: switchOption('Every step that a named pattern gives') }),
  run: (options) =>
    report(
      options,
      stepsReport(
        { position: true, coach: options.all === true ? 'all' : 'hint', drawn: options.json },
        options.all === true ? 'No named pattern gives a step here.' : 'Every cell is filled.',
      ),
    ),
});
