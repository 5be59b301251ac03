import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/surfaces.css';
import './styles/game.css';
import { render } from 'preact';
import { followPointers } from './frame/presses.ts';
import { App } from './shell/App.tsx';
import { followTheme } from './shell/theme.ts';
import { watchForUpdates } from './shell/updates.ts';

followTheme();
followPointers();
render(<App />, document.getElementById('app') ?? document.body);

if (import.meta.env.PROD) watchForUpdates();
