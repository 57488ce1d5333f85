import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { Refusal } from '../sim/refusal';

/** Serves a folder to this machine alone, and gives its address. */
export async function serve(folder: string, port: number): Promise<string> {
  // `dev` reads the folder on each request, so a rebuild shows without a restart.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code})`;
    throw new Refusal(`Port ${port} ${problem}. Choose another with --port.`);
  }
  return `http://localhost:${(server.address() as AddressInfo).port}/`;
}
