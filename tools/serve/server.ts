import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { plainReply, respond } from './respond';

export interface ServeOptions {
  /** The folder of the build. Left out, this checkout's. */
  readonly root?: string;
  /** The path to serve under, such as '/games/thrice/'. */
  readonly base?: string;
  /** Left out, any free port. */
  readonly port?: number;
  readonly host?: string;
}

export interface AppServer {
  /** The home screen's address. It ends in a slash. */
  readonly url: string;
  /** Cuts open connections too, so that the browser is truly offline. Safe to call twice. */
  stop(): Promise<void>;
}

export async function serveApp({
  root = join(import.meta.dirname, '../../build'),
  base = '/',
  port = 0,
  host = '127.0.0.1',
}: ServeOptions = {}): Promise<AppServer> {
  const path = `/${base}/`.replace(/\/+/g, '/');
  const server = createServer(async (request, response) => {
    const { status, headers, body } = await respond(root, path, request).catch(() =>
      plainReply(500, 'The built app cannot be read.'),
    );
    response.writeHead(status, body ? { ...headers, 'content-length': body.length } : headers);
    response.end(body);
  });
  await once(server.listen(port, host), 'listening');
  const name = isIPv6(host) ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}${path}`,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
