import { ForwardMigration } from './forward-migration';

export class PdfPlacesAndCardIndexes1798000025000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE uploads ADD keeps_place boolean NOT NULL DEFAULT false;
    UPDATE uploads SET may_have_metadata = true WHERE media_type !~ '^image/';

    CREATE INDEX ON cards (created_at, id);
    CREATE INDEX ON cards (admitted_at);
    CREATE INDEX ON cards (new_name);
  `;
}
