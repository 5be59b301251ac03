import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/surfaces.css';
import './styles/game.css';
import { render } from 'preact';
import { guardDoubleTaps } from './frame/double-tap.ts';
import { App } from './shell/App.tsx';
import { followTheme } from './shell/theme.ts';

followTheme();
guardDoubleTaps();
render(<App />, document.getElementById('app') ?? document.body);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  addEventListener('load', () => {
    // Where a browser refuses (a private window, say), the app still works online.
    navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  });
}
