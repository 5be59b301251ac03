// Installs, then runs the turbo tasks that are named in the arguments.
import { install, turbo } from './workspace.js';

install();
turbo(process.argv.slice(2), process.stdout);
