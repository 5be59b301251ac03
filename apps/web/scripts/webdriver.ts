// Puppeteer cannot drive WebKit, and Playwright only a build of its own. Debian's speaks plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Tab } from './tab.ts';
import { serving } from './visit.ts';

interface WebKitTab extends Tab {
  /** The uncaught errors of every page so far, from when each had loaded. */
  errors(): Promise<unknown>;
  /** Any other command of the session, such as `screenshot`. */
  send(command: string, body?: object): Promise<unknown>;
}

const ENTER = '\uE007';
const KEEP_ERRORS = `void (onerror = onunhandledrejection = (error) =>
  sessionStorage.setItem('errors', JSON.stringify([...JSON.parse(sessionStorage.errors ?? '[]'), String(error.reason ?? error)])))`;

async function call(url: string, body?: object, method: string = body ? 'POST' : 'GET'): Promise<unknown> {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(120_000) });
  const { value } = (await response.json()) as { value: unknown };
  if (!response.ok) throw new Error(`${url}: ${JSON.stringify(value)}`);
  return value;
}

function tabOf(session: string): WebKitTab {
  const send: WebKitTab['send'] = (command, body) => call(`${session}/${command}`, body);
  const evaluate: Tab['evaluate'] = (expression) => send('execute/sync', { script: `return ${expression}`, args: [] });
  const act = (type: string, actions: object[]): Promise<unknown> =>
    send('actions', { actions: [{ id: type, type, actions }] });
  return {
    send,
    evaluate,
    goto: (url) => send('url', { url }).then(() => evaluate(KEEP_ERRORS)),
    reload: () => send('refresh', {}).then(() => evaluate(KEEP_ERRORS)),
    errors: () => evaluate(`JSON.parse(sessionStorage.errors ?? '[]')`),
    mouse: {
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
    },
    keyboard: {
      type: (text) =>
        act(
          'key',
          Array.from(text.replaceAll('\n', ENTER)).flatMap((value) => [
            { type: 'keyDown', value },
            { type: 'keyUp', value },
          ]),
        ),
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function untilReady(driver: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await call(`${driver}/status`);
      return;
    } catch (error) {
      if (tries === 100) throw error;
      await sleep(200);
    }
  }
}

/** Serves the built app, and hands a tab of WebKit to `use`, with the app's address. */
export async function visitInWebKit(use: (tab: WebKitTab, url: string) => Promise<void>): Promise<void> {
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  const child = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  await once(child, 'spawn');
  try {
    await untilReady(driver);
    const { sessionId, capabilities } = (await call(`${driver}/session`, { capabilities: {} })) as {
      sessionId: string;
      capabilities: { browserVersion: string };
    };
    console.log(`WebKitGTK ${capabilities.browserVersion}`);
    const tab = tabOf(`${driver}/session/${sessionId}`);
    try {
      await serving((url) => use(tab, url));
    } finally {
      await call(`${driver}/session/${sessionId}`, undefined, 'DELETE');
    }
  } finally {
    child.kill();
  }
}
