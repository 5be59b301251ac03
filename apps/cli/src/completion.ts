import { type Command, defineCommand, type Group } from './frame/command.ts';
import { PASSED, UsageError } from './frame/exit.ts';
import { listOption, textOption } from './frame/options.ts';
import { locate } from './frame/outline.ts';
import { print } from './frame/output.ts';

/** Each script passes the words typed so far back to us, and completes file names when we offer nothing. */
const SCRIPTS = new Map([
  [
    'bash',
    `_deduce() {
  local IFS=$'\\n'
  COMPREPLY=($(deduce completion bash -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _deduce deduce
`,
  ],
  [
    'zsh',
    `_deduce() {
  local -a offers
  offers=(\${(f)"$(deduce completion zsh -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#offers )); then compadd -a offers; else _files; fi
}
compdef _deduce deduce
`,
  ],
  [
    'fish',
    `function __deduce
  set -l current (commandline -ct)
  deduce completion fish -- (commandline -opc)[2..] "$current" 2>/dev/null | string match '?*'
  or __fish_complete_path "$current"
end
complete -c deduce -f -a '(__deduce)'
`,
  ],
]);

/** The `completion` command. It belongs to the table that it completes, so it gets that on demand. */
export function completion(root: () => Group): Command {
  return defineCommand({
    name: 'completion',
    summary: 'Print the script that completes commands in bash, zsh or fish',
    examples: [['bash >> ~/.bashrc', 'Complete with Tab in every new shell']],
    operands: () => ({
      shell: textOption('bash, zsh or fish; by default, the one in $SHELL'),
      words: listOption('What the script asks us to complete'),
    }),
    options: () => ({}),
    async run({ shell = process.env.SHELL?.split('/').at(-1) ?? 'bash', words }) {
      const script = SCRIPTS.get(shell);
      if (script === undefined) throw new UsageError(`there is no completion for "${shell}"; name bash, zsh or fish`);
      if (words.length === 0) await print(script);
      else {
        const { completionsOf } = await import('./frame/help.ts');
        const offers = await completionsOf(locate(root(), words.slice(0, -1)), words[words.length - 1]);
        await print(offers.map((offer) => `${offer}\n`).join(''));
      }
      return PASSED;
    },
  });
}
