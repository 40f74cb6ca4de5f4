import { createApp, type App } from '../app';
import type { Config } from '../platform/config/config';

/** Opens the site's database for the length of one command. */
export async function withApp<Result>(
  config: Config,
  use: (app: App) => Promise<Result>,
): Promise<Result> {
  const app = await createApp(config);
  try {
    return await use(app);
  } finally {
    await app.close();
  }
}
