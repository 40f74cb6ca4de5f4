import { setTimeout as pause } from 'node:timers/promises';

/** Waits for something that happens in the background, and returns what `check` found. */
export async function until(check, patience = 25_000) {
  const deadline = Date.now() + patience;
  while (Date.now() < deadline) {
    const found = await check();
    if (found) return found;
    await pause(5);
  }
  throw new Error(`This never came true: ${check}`);
}
