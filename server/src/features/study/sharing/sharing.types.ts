import { ArgsType, ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { Payload } from '../../../platform/graphql/payload';
import { EXPORT_FORMATS, type ExportFormat } from '../../../shared/validation/study';

export const ExportFormatEnum = enumOf('DiaryExportFormat', EXPORT_FORMATS, 'Each is a ZIP file.');

@ArgsType()
export class ShareArgs {
  @Always(() => ID, 'One of yours.') invitationId!: string;
  @Always(() => ID, 'Someone whom it is for.') personId!: string;
  @Always(() => Boolean, 'False withdraws.') shares!: boolean;
  @Maybe(() => Int, 'The version you read. If it has moved on, a yes is refused.') readVersion?:
    number | null;
}

@ObjectType({ description: 'A file for a study that held one of your family’s diaries.' })
export class OwnExport {
  @Always(() => Date, 'When it was made.') createdAt!: Date;
  @Always(() => String, 'The study’s name then.') title!: string;
  @Always(() => String, 'Whom it was for.') organiser!: string;
  @Always(() => ExportFormatEnum, 'Its kind.') format!: ExportFormat;
  @Always(() => ID, 'Whose diary.') personId!: string;
  @Always(() => String, 'Whose diary: their name and year of birth.') label!: string;
  @Always(() => String, 'What the file calls them. Quote it to the organiser.') pseudonym!: string;
}

@ObjectType({ description: 'The outcome of starting an export.' })
export class DiaryExportPayload extends Payload {
  @Maybe(() => String, 'The file’s path on this site, good for 15 minutes.') url?: string;
  @Maybe(() => Int, 'How many people it holds.') people?: number;
}
