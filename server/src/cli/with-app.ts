import { createApp, type App, type AppOptions } from '../app';
import type { Config } from '../platform/config/config';

/** Opens the site's database for the length of one command. */
export async function withApp<Result>(
  config: Config,
  use: (app: App) => Promise<Result>,
  options: AppOptions = {},
): Promise<Result> {
  const app = await createApp(config, options);
  try {
    return await use(app);
  } finally {
    await app.close();
  }
}
