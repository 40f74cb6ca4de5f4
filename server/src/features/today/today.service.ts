import { readFile } from 'node:fs/promises';
import type { EntityManager } from 'typeorm';
import { siteUrl } from '../../platform/config/config';
import type { ListTasks, Task } from '../../platform/contributions';
import type { Platform } from '../../platform/feature';
import { translate } from '../../platform/messages';
import { packagePath } from '../../platform/paths';
import type { Language } from '../../shared/languages';
import { PAGES } from '../../shared/paths';
import { adminRecipients } from '../accounts';
import type { AdminTask } from './today.types';

function worded({ name, list, count, page }: Task, language: Language): AdminTask {
  const values = { count, list: list && translate(language, list) };
  return {
    name,
    count,
    page,
    title: translate(language, `task.${name}`, values),
    action: translate(language, `task.${name}.action`),
  };
}

export class TodayService {
  constructor(
    private readonly platform: Platform,
    private readonly sources: ListTasks[],
  ) {}

  async tasks(db: EntityManager, language: Language): Promise<AdminTask[]> {
    return (await this.waiting(db)).map((task) => {
      const shown = worded(task, language);
      return task.names ? { ...shown, title: `${shown.title}: ${task.names.join(', ')}` } : shown;
    });
  }

  guide(language: Language): Promise<string> {
    return readFile(
      packagePath('docs', language === 'en' ? 'admin-guide.md' : `admin-guide.${language}.md`),
      'utf8',
    );
  }

  /** A week in which nothing waits has no mail. */
  async mailCounts(db: EntityManager): Promise<void> {
    const { config, outbox } = this.platform;
    const admins = await adminRecipients(db);
    const tasks = admins.length > 0 ? await this.waiting(db) : [];
    if (tasks.length === 0) return;
    await db.transaction(async (transaction) => {
      for (const admin of admins) {
        const list = tasks.map((task) => `- ${worded(task, admin.language).title}`).join('\n');
        const link = `${siteUrl(config)}/${admin.language}/${PAGES.admin}`;
        await outbox.queue(transaction, {
          ...admin,
          template: 'weeklyTasks',
          values: { list, link },
        });
      }
    });
  }

  private async waiting(db: EntityManager): Promise<Task[]> {
    const lists = await Promise.all(this.sources.map((list) => list(db)));
    return lists.flat().filter(({ count }) => count > 0);
  }
}
