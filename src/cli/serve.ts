import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type ApiOptions, createApi } from '../api/app.ts';
import { localPlayer } from '../api/local-player.ts';
import { BASE_PATH } from '../api/routes.ts';
import { openDatabase } from './database.ts';
import { localService, logTrouble } from './local-service.ts';
import { type Listening, listenOnLoopback } from './loopback.ts';
import { readOptions, serveOptions } from './options.ts';
import { UserError } from './user-error.ts';

const DEFAULT_PORT = 3000;

export async function serve(args: string[]): Promise<number> {
  const options = readOptions(serveOptions, args);
  const database = await openDatabase(options);
  try {
    const api = {
      service: localService(database.connection, options),
      allThemesFree: options['all-themes-free'] ?? false,
    };
    const server = await startApi({ ...api, log: logTrouble }, options.port ?? DEFAULT_PORT);
    console.log(`Flip Match is at ${server.url}${BASE_PATH}, with its routes in openapi.json there. Ctrl-C stops it.`);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    await server.close();
    return 0;
  } finally {
    await database.close();
  }
}

export async function startApi(options: Omit<ApiOptions, 'identify'>, port: number): Promise<Listening> {
  const listener = getRequestListener(createApi({ ...options, identify: localPlayer }).fetch, {
    overrideGlobalObjects: false,
  });
  try {
    return await listenOnLoopback(createServer(listener), port);
  } catch (error) {
    const isInUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new UserError(
      `Port ${port} ${isInUse ? 'is in use' : `cannot be opened (${error})`}. Pass another with --port.`,
    );
  }
}
