import { ForwardMigration } from './forward-migration';

export class UnhelpfulReplies1798000020000 extends ForwardMigration {
  protected readonly sql = `ALTER TABLE chat_logs ADD unhelpful boolean NOT NULL DEFAULT false;`;
}
