import { messageOf } from '../features/watch';
import { succeed } from './factories';
import { StandInSources } from './sources';
import { createTestApp } from './test-app';

/** Call it at the top of a test file, in place of `createTestApp`. */
export function createWatchingSite(settings = {}) {
  const sources = new StandInSources();
  beforeAll(() => sources.start());
  afterEach(() => sources.reset());
  afterAll(() => sources.stop());
  const site = createTestApp({ environment: () => ({ ...sources.settings, ...settings }) });

  /** Checks one source, and returns its outcome, with the message that an admin reads. */
  async function check(name) {
    const [outcome] = await site.app.watch.checks.check(
      site.app.db,
      [name],
      new AbortController().signal,
    );
    return { ...outcome, message: messageOf(outcome.remarks, 'en') };
  }

  const proposals = async (admin, filter = {}) => {
    const fields =
      'id kind title category warning url values abstract changes { field before after }';
    return (await admin.call('watchProposals', filter, `nodes { ${fields} }`)).nodes;
  };

  async function settle(admin, deed, filter = {}, args = {}) {
    const ids = await admin.call('watchProposalIds', filter);
    await succeed(admin, `watchProposals${deed}`, { ids, ...args });
  }

  return { site, sources, check, proposals, settle };
}
