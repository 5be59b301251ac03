#!/usr/bin/env node
import { COMMANDS } from './commands.ts';
import { exitWith } from './frame/exit.ts';
import { runCommandLine } from './frame/parser.ts';

process.on('uncaughtException', exitWith);
runCommandLine(COMMANDS, process.argv.slice(2)).then((code) => process.exit(code), exitWith);
