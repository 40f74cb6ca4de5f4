import { readPeople } from '../features/invitees';
import { siteUrl, type Config } from '../platform/config/config';
import { PEOPLE_LIMITS, PERSON_ACTIONS, type PeopleReport } from '../shared/people-import';
import { blame, printable, unreadParts } from './importing';
import { readNamedFile } from './read-file';
import { withApp } from './with-app';

function asText({ rows, applied }: PeopleReport): string {
  const lines = rows.map(
    ({ line, action, email, name, message }) =>
      `line ${line}: ${action} ${email ?? name ?? ''}  ${message}`,
  );
  const counts = PERSON_ACTIONS.map(
    (action) => `${action} ${rows.filter((row) => row.action === action).length}`,
  );
  return [...lines, `${applied ? 'Imported' : 'Dry run, nothing was sent'}: ${counts.join(', ')}.`]
    .map(printable)
    .join('\n');
}

export async function peopleImport(
  config: Config,
  path: string,
  options: { 'dry-run'?: boolean; json?: boolean },
): Promise<void> {
  // Read first, so that a bad file is refused before the seconds that a new database takes.
  const file = await readPeople(await readNamedFile(path, PEOPLE_LIMITS.megabytes)).catch(
    blame(path),
  );
  const request = { language: 'en', actorId: null, apply: !options['dry-run'] } as const;
  const report = await withApp(config, (app) => app.invitees.imports.run(app.db, file, request));

  for (const notice of unreadParts(report)) console.error(printable(notice));
  if (report.rows.some(({ action }) => action === 'invite')) {
    console.error(
      report.hasMailServer
        ? `Invitations leave while the site is running. Their links lead to ${siteUrl(config)}.`
        : 'SMTP_URL is not set. Unless the site runs with it, invitations are only written to files.',
    );
  }
  console.log(options.json ? JSON.stringify({ rows: report.rows }) : asText(report));
}
