import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Posts } from '../../features/content/news/Posts';
import { usePaths } from '../../lib/paths';
import { Row } from '../../ui/layout';
import { standaloneLink, TextLink } from '../../ui/links';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function NewsPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page title={t('news.title')} lead={t('news.lead')} width={44}>
      <Posts />
      <Row sx={{ gap: '0 32px' }}>
        <TextLink to={paths.newsletter}>{t('news.subscribe')}</TextLink>
        <Box component="a" href={`${paths.news}.xml`} sx={standaloneLink}>
          {t('news.feed')}
        </Box>
      </Row>
    </Page>
  );
}
