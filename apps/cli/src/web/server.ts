import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { note } from '../frame/output.ts';

const HOST = '127.0.0.1';
/** The browser keeps saved games by port, so the same one is used whenever it is free. */
const USUAL_PORT = 4981;
const APP = join(import.meta.dirname, 'web');

/** The app's build lists the headers that it wants on every file, each indented on a line of its own. */
function wantedHeaders(): Map<string, string> {
  const lines = readFileSync(join(APP, '_headers'), 'utf8').matchAll(/^ +([\w-]+): (.*)$/gm);
  return new Map([...lines].map(([, name, value]) => [name, value]));
}

/** Serves the built web app to this machine only, and returns its address. */
export async function serve(port: number | undefined): Promise<string> {
  if (!existsSync(join(APP, 'index.html'))) throw new Error(`the web app is missing from ${APP}; build it first`);
  const headers = wantedHeaders().set('X-Content-Type-Options', 'nosniff');
  const files = sirv(APP, {
    // Looks at the disk for each request and has the browser revalidate, so an upgrade shows without a restart.
    dev: true,
    etag: true,
    setHeaders: (response) => response.setHeaders(headers),
  });
  const server = createServer((request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await listen(server, port ?? USUAL_PORT);
  } catch (error) {
    if (port !== undefined) throw new Error(`cannot serve on port ${port}`, { cause: error });
    note(`Port ${USUAL_PORT} is taken, so this is another one. The browser keeps saved games apart for each port.`);
    await listen(server, 0);
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, HOST), 'listening');
}
