import { render } from 'preact';
import { followPointers } from '../frame/presses.ts';
import { App } from './App.tsx';
import { followTheme } from './theme.ts';
import { watchForUpdates } from './updates.ts';

followTheme();
followPointers();
render(<App />, document.getElementById('app') ?? document.body);

if (import.meta.env.PROD) watchForUpdates();
