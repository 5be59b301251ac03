import { defineCommand } from '../frame/command.ts';
import { report, withInputs } from './options.ts';
import { stepsReport } from './steps.ts';

export const hint = defineCommand({
  usage: 'hint [inputs..]',
  summary: 'Give the next step, and why it is right',
  examples: [['position.txt --all', 'List every step that can be made now']],
  options: (parser) =>
    withInputs(parser).option('all', { type: 'boolean', describe: 'Every step that a named pattern gives' }),
  run: (options) =>
    report(
      options,
      options.all === true
        ? stepsReport({ position: true, coach: 'all' }, 'No named pattern gives a step here.')
        : stepsReport({ position: true, coach: 'hint' }, 'Every cell is filled.'),
    ),
});
