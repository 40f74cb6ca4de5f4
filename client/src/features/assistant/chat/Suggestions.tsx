import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useId, type ReactNode } from 'react';
import { SmallPrint } from '../../../ui/layout';

interface Props {
  title: string;
  questions: string[];
  lang?: string;
  onAsk: (question: string) => void;
}

export function Suggestions({ title, questions, lang, onAsk }: Props): ReactNode {
  const id = useId();
  if (questions.length === 0) return null;
  return (
    <Stack role="group" aria-labelledby={id} spacing={1}>
      <SmallPrint id={id}>{title}</SmallPrint>
      {questions.map((question) => (
        <Button
          key={question}
          size="small"
          lang={lang}
          onClick={() => onAsk(question)}
          data-testid="suggestion"
          sx={{ justifyContent: 'flex-start', textAlign: 'left', fontWeight: 400, borderWidth: 1 }}
        >
          {question}
        </Button>
      ))}
    </Stack>
  );
}
