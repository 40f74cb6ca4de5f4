import {
  DOCUMENT_LIMIT_MB,
  fileProblemOf,
  UPLOAD_LIMITS_MB,
  VIDEO_LIMIT_MB,
} from '@shared/uploads';
import { RESOURCE, resourceSchema, type ResourceWords } from '@shared/validation/resource';
import { useFormikContext, type FormikValues } from 'formik';
import { useRef, type ReactNode } from 'react';
import type { ResourceInput } from '../../lib/api/schema.generated';
import { useSaveVersion } from '../../lib/api/editing';
import { resultOf, type Payload } from '../../lib/api/payload';
import { useUpload } from '../../lib/api/useUpload';
import { SelectField, SwitchField, TextField, VERBATIM } from '../../lib/forms/fields';
import { FileField, UploadProgress, type ChosenFile } from '../../lib/forms/FileField';
import { formValuesOf } from '../../lib/forms/form-values';
import { FormDialog } from '../../lib/forms/FormDialog';
import { MeaningChoice } from '../../lib/forms/MeaningChoice';
import { multilingualOf, translatedValuesOf } from '../../lib/forms/translated-values';
import { TranslatedFields, type WordField } from '../../lib/forms/TranslatedFields';
import { langOf, LANGUAGE_OPTIONS } from '../../lib/language-names';
import { useLanguage } from '../../lib/paths';
import { useConfirm } from '../../ui/Confirm';
import { Columns } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { categoryOptions } from './categories';
import {
  useResourceCreateMutation,
  useResourceUpdateMutation,
  type EditableResourceFragment,
} from './ResourceAdmin.generated';

const ACCEPTED = [...UPLOAD_LIMITS_MB.keys()].map((extension) => `.${extension}`).join();

function field({ word, name, language, isOriginal }: WordField<keyof ResourceWords>): ReactNode {
  const common = { name, input: { lang: langOf(language) } };
  return word === 'tags' ? (
    <TextField {...common} label="field.tags" hint="resource.tags.hint" />
  ) : (
    <TextField
      {...common}
      label={`resource.${word}`}
      required={isOriginal}
      rows={word === 'description' ? 3 : undefined}
    />
  );
}

function NothingToOpenNote(): ReactNode {
  const t = useText();
  const { published, file, externalUrl } = useFormikContext<FormikValues>().values;
  return (
    Boolean(published) && !file && !externalUrl && <Notice>{t('resource.nothingToOpen')}</Notice>
  );
}

interface Props {
  /** Null for a new one. */
  resource: EditableResourceFragment | null;
  onClose: () => void;
  onSaved: () => void;
}

export function ResourceFormDialog({ resource, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const confirm = useConfirm();
  const pageLanguage = useLanguage();
  const stored = resource
    ? multilingualOf(resource, {
        title: resource.title,
        description: resource.description,
        tags: resource.tags,
      })
    : undefined;
  const saveVersion = useSaveVersion();
  const [create] = useResourceCreateMutation();
  const [update] = useResourceUpdateMutation();
  const { upload, progress } = useUpload<{ id: string }>('/api/uploads');
  // If saving fails after a long upload, the next try does not send the file again.
  const uploadIds = useRef(new WeakMap<File, string>());

  function store(input: ResourceInput): Promise<Payload> {
    if (!resource) return resultOf(create({ variables: { input } }));
    return saveVersion(resource.version, (expectedVersion) =>
      resultOf(update({ variables: { id: resource.id, input, expectedVersion } })),
    );
  }

  async function save(
    input: ResourceInput,
    { file }: { file: ChosenFile },
  ): Promise<Payload | undefined> {
    if (!(file instanceof File)) return store(file ? input : { ...input, uploadId: null });
    const problem = fileProblemOf(file);
    if (problem) return { userErrors: [problem] };

    if (!uploadIds.current.has(file)) {
      const sent = await upload(file);
      if (sent === 'cancelled') return undefined;
      if (sent.userErrors) {
        const question = {
          title: t('error.UPLOAD_FAILED'),
          body: t('resources.linkOnly.body'),
          action: t('resources.linkOnly.action'),
        };
        // A file that was refused is hers to mend: the form says why.
        const hasFailed = sent.userErrors.some(({ code }) => code === 'UPLOAD_FAILED');
        return hasFailed && input.externalUrl && (await confirm(question)) ? store(input) : sent;
      }
      uploadIds.current.set(file, sent.answer.id);
    }
    return store({ ...input, uploadId: uploadIds.current.get(file) });
  }

  const storedFile: ChosenFile = resource?.fileName
    ? { name: resource.fileName, size: resource.fileSize ?? 0 }
    : null;

  return (
    <FormDialog
      wide
      title={t(resource ? 'resources.editTitle' : 'resources.addTitle')}
      onClose={onClose}
      schema={resourceSchema}
      initialValues={{
        ...formValuesOf(RESOURCE.facts, resource ?? { category: 'EDUCATIONAL' }),
        ...translatedValuesOf(RESOURCE.words, stored ?? pageLanguage),
        file: storedFile,
      }}
      submit={save}
      onSuccess={() => {
        toast.success(t(resource ? 'resources.updated' : 'resources.created'));
        onSaved();
        onClose();
      }}
      failure="resources.saveFailed"
      submitLabel={t(resource ? 'common.update' : 'common.create')}
      canInterrupt={progress !== null}
      busyLabel={t(progress === null ? 'common.saving' : 'common.uploading')}
    >
      <TranslatedFields words={RESOURCE.words} stored={stored} field={field} />
      <Columns min={14}>
        <SelectField
          name="category"
          label="resource.category"
          required
          options={categoryOptions(t)}
        />
        <SelectField
          name="language"
          label="resource.language"
          startsEmpty
          options={LANGUAGE_OPTIONS}
        />
      </Columns>
      <FileField
        name="file"
        label="resource.file"
        hint="resource.file.hint"
        hintValues={{ limit: DOCUMENT_LIMIT_MB, videoLimit: VIDEO_LIMIT_MB }}
        accept={ACCEPTED}
      />
      <TextField
        name="externalUrl"
        label="resource.externalUrl"
        hint="resource.externalUrl.hint"
        input={{ ...VERBATIM, inputMode: 'url' }}
      />
      <SwitchField name="published" label="field.publish" />
      <NothingToOpenNote />
      <MeaningChoice words={RESOURCE.words} stored={stored} />
      <UploadProgress progress={progress} />
    </FormDialog>
  );
}
