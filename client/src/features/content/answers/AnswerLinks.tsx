import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { langOf } from '../../../lib/language-names';
import { usePaths } from '../../../lib/paths';
import { TextLink } from '../../../ui/links';
import { color } from '../../../ui/theme/palettes';
import type { ShownAnswerLinkFragment } from './Answers.reading.generated';

const list = {
  p: 0,
  listStyle: 'none',
  '& li': { borderTop: `1px solid ${color.line}` },
  '& a': { display: 'flex', py: 1.25, lineHeight: 1.35, overflowWrap: 'anywhere' },
};

export function AnswerLinks({ answers }: { answers: ShownAnswerLinkFragment[] }): ReactNode {
  const paths = usePaths();
  return (
    <Box component="ul" sx={list}>
      {answers.map(({ slug, question, language }) => (
        <li key={slug}>
          <TextLink
            to={`${paths.answers}/${slug}`}
            lang={langOf(language)}
            data-testid="answer-link"
          >
            {question}
          </TextLink>
        </li>
      ))}
    </Box>
  );
}
