import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { langOf } from '../../lib/language-names';
import { Card, Prose } from '../../ui/layout';
import { NewTabLink, Unseen } from '../../ui/links';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import type { ShownPersonFragment } from './Home.reading.generated';

export function PersonCard({ person }: { person: ShownPersonFragment }): ReactNode {
  const t = useText();
  const { language, group, name, role, about, website } = person;
  const lang = langOf(language);
  return (
    <Card sx={{ gap: 1 }} data-testid="person" data-group={group}>
      <LanguageNote language={language} />
      <Typography variant="h3" component={group === 'BOARD' ? 'h4' : 'h3'} lang={lang}>
        {name}
      </Typography>
      <Prose lang={lang} sx={{ color: color.calm, fontWeight: 600 }}>
        {role}
      </Prose>
      {about && <Prose lang={lang}>{about}</Prose>}
      {website && (
        <NewTabLink href={website}>
          {t('centers.website')}
          <Unseen>{name}</Unseen>
        </NewTabLink>
      )}
    </Card>
  );
}
