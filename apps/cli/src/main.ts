import { DEDUCE } from './commands.ts';
import { exitWith } from './frame/exit.ts';
import { runCommandLine } from './frame/parser.ts';

process.on('uncaughtException', exitWith);
process.on('beforeExit', () => exitWith('the command stopped before it had finished'));
runCommandLine(DEDUCE, process.argv.slice(2)).then((code) => process.exit(code), exitWith);
