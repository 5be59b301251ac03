import { defineCommand } from '../../frame/command.ts';
import { JSON_OPTION, textOption } from '../../frame/options.ts';

export const rules = defineCommand({
  name: 'rules',
  summary: 'List the variant rules, and how to write them',
  examples: [
    ['', 'Every rule, with its meaning and an example'],
    ['arrow', 'One rule, with its fields and the formats that hold it'],
  ],
  operands: () => ({ name: textOption('A rule, such as thermometer') }),
  options: () => ({ json: JSON_OPTION }),
  run: async ({ name, json }) => (await import('./rule-pages.ts')).printRules(name, json === true),
});
