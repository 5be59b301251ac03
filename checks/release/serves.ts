// `serves.ts COMMAND...` starts a command, prints what it says up to its address, loads the game from there, and stops it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';

const [program, ...args] = process.argv.slice(2);
// In a process group of its own, so that stopping it also stops what npm has started.
const server = spawn(program, args, { detached: true, stdio: ['ignore', 'pipe', 'pipe'] });

async function load(url: URL, type: string): Promise<string> {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url.href} is not served`);
  assert.match(response.headers.get('content-type') ?? '', new RegExp(type), `${url.href} has the wrong type`);
  assert.match(
    response.headers.get('content-security-policy') ?? '',
    /^default-src 'none'/,
    `${url.href} has no policy`,
  );
  return response.text();
}

try {
  const address = await new Promise<URL>((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        process.stdout.write(text);
        const url = /http:\/\/127\.0\.0\.1:\d+/.exec(text)?.[0];
        if (url !== undefined) resolve(new URL(url));
      });
    }
    server.on('error', reject).on('exit', () => reject(new Error(`${program} ended without serving`)));
    setTimeout(() => reject(new Error(`${program} printed no address`)), 240_000).unref();
  });
  const script = /<script[^>]* src="([^"]+)"/.exec(await load(address, 'html'))?.[1];
  assert.ok(script, 'the page has no script');
  await load(new URL(script, address), 'javascript');
  await load(new URL('LICENSES.txt', address), '');
} finally {
  if (server.pid !== undefined && server.exitCode === null) process.kill(-server.pid);
}
