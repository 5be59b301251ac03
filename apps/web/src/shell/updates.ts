import { offer } from '../ui/Toast.tsx';

const HOUR = 3_600_000;

let isOutdated = false;

/** Offline, or where a browser refuses service workers (a private window, say), the app goes on as it is. */
function ignore(): void {}

/** Every move is saved, so a reload loses nothing. */
function offerReload(): void {
  offer('A new version is ready.', 'Reload', () => location.reload());
}

/** The name of the page's script is a hash of all the code. */
async function compareWithServed(): Promise<void> {
  const script = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  const served = await fetch('./', { cache: 'no-cache' });
  isOutdated = served.ok && !served.redirected && !(await served.text()).includes(script);
  if (isOutdated) offerReload();
}

async function register(): Promise<void> {
  await navigator.serviceWorker.register('./sw.js');
  navigator.serviceWorker.addEventListener('controllerchange', () => void compareWithServed().catch(ignore));
  function look(): void {
    if (document.hidden) return;
    if (isOutdated) offerReload();
    navigator.serviceWorker.ready.then((registration) => registration.update()).catch(ignore);
  }
  document.addEventListener('visibilitychange', look);
  setInterval(look, HOUR);
}

/** Makes the app work offline, and offers a new version: once it is installed, or when code of this one has gone. */
export function watchForUpdates(): void {
  addEventListener('vite:preloadError', () => void compareWithServed().catch(ignore));
  const install = (): void => void register().catch(ignore);
  // This script is fetched on demand, so the page may have loaded before it.
  if (document.readyState === 'complete') install();
  else addEventListener('load', install);
}
