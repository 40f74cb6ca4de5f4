import Typography from '@mui/material/Typography';
import { parseLanguage } from '@shared/languages';
import {
  ArrowUpRight,
  Download,
  GraduationCap,
  LifeBuoy,
  Microscope,
  Stethoscope,
  Video,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { useFormat } from '../../lib/format';
import { langOf } from '../../lib/language-names';
import { Clamp } from '../../ui/Clamp';
import { Badge, Card, Prose, Row, SmallPrint } from '../../ui/layout';
import { NewTabButton, Unseen } from '../../ui/links';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import type { ResourceCard_ResourceFragment } from './ResourceCard.generated';

const MAX_TAGS = 3;
const ICONS = {
  EDUCATIONAL: GraduationCap,
  MEDICAL: Stethoscope,
  SUPPORT: LifeBuoy,
  VIDEO: Video,
  RESEARCH: Microscope,
};

interface Props {
  resource: ResourceCard_ResourceFragment;
  heading: 'h2' | 'h3';
  viewLabel: string;
}

export function ResourceCard({ resource, heading, viewLabel }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const { category, externalUrl, fileUrl, fileSize, localized } = resource;
  const Icon = ICONS[category];
  const href = fileUrl ?? externalUrl;
  const lang = langOf(localized.language);
  const language = parseLanguage(resource.language);

  return (
    <Card as="li" data-testid="resource">
      <Row sx={{ justifyContent: 'space-between', gap: '4px 16px', fontSize: '0.9rem' }}>
        <Row sx={{ gap: 1, color: color.calm, fontWeight: 600 }}>
          <Icon />
          {t(`category.${category}`)}
        </Row>
        {language && <SmallPrint>{t(`language.in.${language}`)}</SmallPrint>}
      </Row>
      {localized.language !== language && <LanguageNote language={localized.language} />}
      <Clamp>
        <Typography
          variant="h3"
          component={heading}
          lang={lang}
          data-lines={2}
          sx={{ fontSize: '1.1rem' }}
        >
          {localized.title}
        </Typography>
        <Prose lang={lang} data-lines={3}>
          {localized.description}
        </Prose>
      </Clamp>
      <Row lang={lang} sx={{ gap: 1, mt: 'auto' }}>
        {localized.tags.slice(0, MAX_TAGS).map((tag) => (
          <Badge key={tag} data-testid="tag">
            {tag}
          </Badge>
        ))}
      </Row>
      {href && (
        <Row sx={{ justifyContent: 'space-between', mt: 0.5 }}>
          <NewTabButton href={href} data-testid="open">
            {externalUrl ? viewLabel : t('library.download')}
            <Unseen>{localized.title}</Unseen>
            {externalUrl ? <ArrowUpRight /> : <Download />}
          </NewTabButton>
          {fileSize !== null && <SmallPrint>{format.fileSize(fileSize)}</SmallPrint>}
        </Row>
      )}
    </Card>
  );
}
