// Fields that name answers. They hold slugs, but she sees and chooses the questions.
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useField } from 'formik';
import { useState, type ReactNode } from 'react';
import { SelectField } from '../../../lib/forms/fields';
import { useLabelling, type FieldProps } from '../../../lib/forms/form-context';
import { ariaOf, Labelled, type LabelledProps } from '../../../ui/Labelled';
import { Row } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { Select, type Option } from '../../../ui/Select';
import { useText } from '../../../ui/useText';
import { useAnswersQuery } from '../answers/Answers.reading.generated';

/** One that is chosen but not published has only its slug to show. */
function useAnswerOptions(chosen: string[], onlyGeneral = false): Option[] {
  const answers = useAnswersQuery().data?.answers ?? [];
  const known = answers
    .filter(({ country }) => !(onlyGeneral && country))
    .map(({ slug, question }) => ({ value: slug, label: question }));
  const others = chosen.filter((slug) => !known.some(({ value }) => value === slug));
  return [...others.map((slug) => ({ value: slug, label: slug })), ...known];
}

export function GeneralAnswerField(field: FieldProps): ReactNode {
  const [{ value }] = useField<string>(field.name);
  return (
    <SelectField {...field} options={useAnswerOptions(value ? [value] : [], true)} startsEmpty />
  );
}

export function AnswerListField(field: FieldProps): ReactNode {
  const t = useText();
  const labelling = useLabelling(field);
  const [{ value }, , { setValue }] = useField<string>(field.name);
  const slugs = value.split('\n').filter(Boolean);
  const options = useAnswerOptions(slugs);
  const save = (next: string[]): void => void setValue(next.join('\n'));

  function remove(slug: string): void {
    document.getElementById(labelling.id)?.focus();
    save(slugs.filter((other) => other !== slug));
  }
  const moveUp = (at: number): void =>
    save([...slugs.slice(0, at - 1), slugs[at]!, slugs[at - 1]!, ...slugs.slice(at + 1)]);

  return (
    <Labelled {...labelling}>
      <Stack
        component="ol"
        spacing={1}
        sx={{ pl: '1.5em', mb: 1.5, '&:empty': { display: 'none' } }}
      >
        {slugs.map((slug, at) => {
          const { label } = options.find((option) => option.value === slug)!;
          return (
            <li key={slug} data-testid="named-answer">
              {label}
              <Row sx={{ gap: 0, mx: -1.25 }}>
                {at > 0 && (
                  <Button variant="text" size="small" onClick={() => moveUp(at)}>
                    {t('content.move.UP')}
                    <Unseen>{label}</Unseen>
                  </Button>
                )}
                <Button variant="text" size="small" color="inherit" onClick={() => remove(slug)}>
                  {t('content.answers.remove')}
                  <Unseen>{label}</Unseen>
                </Button>
              </Row>
            </li>
          );
        })}
      </Stack>
      <Adder
        labelling={labelling}
        name={field.name}
        options={options.filter((option) => !slugs.includes(option.value))}
        onAdd={(slug) => save([...slugs, slug])}
      />
    </Labelled>
  );
}

interface AdderProps {
  labelling: LabelledProps;
  name: string;
  options: Option[];
  onAdd: (slug: string) => void;
}

/** With a button, as arrow keys choose each option that they pass. */
function Adder({ labelling, name, options, onAdd }: AdderProps): ReactNode {
  const t = useText();
  const [picked, setPicked] = useState('');
  function add(): void {
    if (picked) onAdd(picked);
    setPicked('');
  }
  return (
    <Stack spacing={1} sx={{ alignItems: 'flex-start' }}>
      <Select
        id={labelling.id}
        name={name}
        value={picked}
        options={[{ value: '', label: t('form.choose') }, ...options]}
        onChange={setPicked}
        {...ariaOf(labelling)}
      />
      <Button size="small" onClick={add} data-testid={`add-to-${name}`}>
        {t('content.answers.add')}
      </Button>
    </Stack>
  );
}
