import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { Badge, Prose, Row } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import { useUnlistedVariantsQuery } from './Unlisted.generated';

function Names(): ReactNode {
  const t = useText();
  return (
    <Loaded quiet query={useUnlistedVariantsQuery()} failure="variants.loadFailed">
      {({ unlistedVariants: names }) =>
        names.length === 0 ? (
          <Prose>{t('curation.unlisted.none')}</Prose>
        ) : (
          <Row as="ul">
            {names.map((name) => (
              <Badge as="li" key={name}>
                <VariantName>{name}</VariantName>
              </Badge>
            ))}
          </Row>
        )
      }
    </Loaded>
  );
}

/** Shown when she asks, as each look at the register goes into the audit log. */
export function Unlisted(): ReactNode {
  const t = useText();
  const [isShown, setShown] = useState(false);
  return (
    <PageSection
      title={t('curation.unlisted')}
      lead={t('curation.unlisted.lead')}
      testId="unlisted"
    >
      <div>
        <Button
          aria-expanded={isShown}
          onClick={() => setShown(!isShown)}
          data-testid="show-unlisted"
        >
          {t('curation.unlisted.show')}
        </Button>
      </div>
      {isShown && <Names />}
    </PageSection>
  );
}
