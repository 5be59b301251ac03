import './styles/base.css';
import './styles/controls.css';
import './styles/game.css';
import { render } from 'preact';
import { App } from './shell/App.tsx';

render(<App />, document.getElementById('app') ?? document.body);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  addEventListener('load', () => {
    // Where a browser refuses (a private window, say), the app still works online.
    navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  });
}
