import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { PATHOGENICITIES } from '@shared/validation/gene-variant';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePaging } from '../../lib/api/paging';
import { DataTable, type Column } from '../../ui/DataTable';
import { Card, Row, SmallPrint } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { PathogenicityLabel } from '../../ui/PathogenicityLabel';
import { useText, type Translate } from '../../ui/useText';
import { LollipopPlot } from './LollipopPlot';
import { domainsOf, shortName, sitesOf, type ProteinMap, type Site } from './protein-map';
import { useProteinMapQuery } from './ProteinMap.generated';
import { useKeptForBack } from './useKeptForBack';
import { useVariantListQuery } from './VariantList.generated';
import { VariantRows } from './VariantRows';

const regionNames = ({ regions }: Site): string => regions.map(({ name }) => name).join(', ');

const talliesInWords = ({ tallies }: Site, t: Translate): string =>
  tallies
    .map(({ pathogenicity, count }) =>
      t('proteinMap.tally', { class: t(`pathogenicity.${pathogenicity}`), count }),
    )
    .join('; ');

function VariantsAt({ position }: { position: number }): ReactNode {
  const t = useText();
  const paging = usePaging(10);
  const filter = { proteinPosition: position };
  const query = useVariantListQuery({ variables: { filter, ...paging.variables } });
  return (
    <Loaded query={query} failure="variants.loadFailed">
      {({ geneVariants }) => (
        <Paged paging={paging} page={geneVariants} empty={t('variants.empty')}>
          {(rows) => <VariantRows label={t('proteinMap.at', { position })} rows={rows} />}
        </Paged>
      )}
    </Loaded>
  );
}

function Legend({ map }: { map: ProteinMap }): ReactNode {
  const t = useText();
  const shown = PATHOGENICITIES.filter((it) => map.tallies.some((at) => at.pathogenicity === it));
  return (
    <>
      <Row as="ul" sx={{ gap: '4px 24px', fontSize: '0.9rem' }}>
        {shown.map((pathogenicity) => (
          <li key={pathogenicity}>
            <PathogenicityLabel value={pathogenicity} />
          </li>
        ))}
      </Row>
      <SmallPrint>{t('proteinMap.crowded')}</SmallPrint>
      {map.regions.length > 0 && <SmallPrint>{t('proteinMap.regions')}</SmallPrint>}
      <Row as="ul" lang="en" sx={{ gap: '4px 24px', fontSize: '0.9rem' }}>
        {domainsOf(map).map((domain) => (
          <li key={domain.start}>
            <strong>{shortName(domain, map)}</strong>
            {` ${domain.name} (${domain.start}–${domain.end})`}
          </li>
        ))}
      </Row>
    </>
  );
}

function SiteTable({ sites }: { sites: Site[] }): ReactNode {
  const t = useText();
  const columns: Column<Site>[] = [
    { heading: t('proteinMap.position'), cell: ({ position }) => position },
    {
      heading: t('proteinMap.region'),
      cell: (site) => <span lang="en">{regionNames(site) || t('common.none')}</span>,
    },
    { heading: t('variant.pathogenicity'), cell: (site) => talliesInWords(site, t) },
  ];
  const rows = sites.map((site) => ({ ...site, id: String(site.position) }));
  return (
    <details data-testid="plot-table">
      <Box component="summary" sx={{ py: 1.25, width: 'fit-content', cursor: 'pointer' }}>
        {t('proteinMap.table')}
      </Box>
      <DataTable label={t('proteinMap.title')} columns={columns} rows={rows} />
    </details>
  );
}

function Explorer({ map }: { map: ProteinMap }): ReactNode {
  const t = useText();
  const [position, setPosition] = useKeptForBack('site', 0);
  const summary = useRef<HTMLDivElement>(null);
  const sites = sitesOf(map);
  const at = sites.findIndex((site) => site.position === position);
  const chosen = sites[at];
  const choose = (site: Site | undefined): void => site && setPosition(site.position);
  const heading = chosen && t('proteinMap.at', { position });

  return (
    <>
      <Card>
        <Legend map={map} />
        <LollipopPlot
          map={map}
          sites={sites}
          chosen={chosen}
          description={chosen && `${heading}. ${talliesInWords(chosen, t)}`}
          onChoose={choose}
          onTap={() => summary.current?.scrollIntoView({ block: 'nearest', behavior: 'instant' })}
        />
        <Row sx={{ justifyContent: 'space-between' }}>
          <Button onClick={() => choose(sites.at(Math.max(at, 0) - 1))} data-testid="previous-site">
            <ChevronLeft />
            {t('proteinMap.previous')}
          </Button>
          <Button onClick={() => choose(sites[(at + 1) % sites.length])} data-testid="next-site">
            {t('proteinMap.next')}
            <ChevronRight />
          </Button>
        </Row>
        <div role="status" ref={summary} style={{ scrollMarginBottom: 'min(12rem, 40vh)' }}>
          {chosen && (
            <>
              <Typography variant="h3">{heading}</Typography>
              <SmallPrint lang="en">{regionNames(chosen)}</SmallPrint>
            </>
          )}
        </div>
        {chosen && <VariantsAt key={position} position={position} />}
      </Card>
      <div>
        {map.unplacedCount > 0 && (
          <SmallPrint>{t('proteinMap.unplaced', { count: map.unplacedCount })}</SmallPrint>
        )}
        <SiteTable sites={sites} />
      </div>
    </>
  );
}

export function ProteinMapSection(): ReactNode {
  const t = useText();
  const query = useProteinMapQuery();
  return (
    <Loaded query={query} failure="variants.loadFailed" quiet>
      {({ proteinMap }) =>
        proteinMap.tallies.length > 0 && (
          <PageSection
            title={t('proteinMap.title')}
            lead={t('proteinMap.lead', { length: proteinMap.length })}
            testId="protein-map"
          >
            <Explorer map={proteinMap} />
          </PageSection>
        )
      }
    </Loaded>
  );
}
