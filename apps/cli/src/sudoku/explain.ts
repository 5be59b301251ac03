import { defineCommand } from '../frame/command.ts';
import { report, withInputs } from './options.ts';
import { stepsReport } from './steps.ts';

export const explain = defineCommand({
  usage: 'explain [inputs..]',
  summary: 'Give every step from the puzzle to its solution',
  examples: [['puzzle.sdk | less', 'Read how it is solved']],
  options: withInputs,
  run: (options) => report(options, stepsReport({ coach: 'explain' }, 'Every cell is filled.')),
});
