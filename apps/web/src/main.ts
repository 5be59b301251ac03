import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/card.css';
import './styles/dialog.css';
import './styles/toast.css';
import './styles/status.css';
import './styles/keypad.css';
import './styles/game.css';
import { loadRules } from './frame/rules.ts';

/** Whether the address or a saved game has a puzzle that is not classic. The app opens those as it starts. */
function needsRules(): boolean {
  try {
    return /[?&]v=|sudoku\d+\//.test(location.hash + Object.values(localStorage).join());
  } catch {
    // Storage is blocked.
    return true;
  }
}

// public/start.js takes a page without this mark for one whose script the browser could not read.
document.body.dataset.starting = 'true';
Promise.resolve(needsRules() && loadRules())
  .then(() => import('./shell/start.tsx'))
  .catch((error: unknown) => {
    document.getElementById('cannot-start')!.hidden = false;
    reportError(error);
  });
