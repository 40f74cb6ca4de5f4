import { styled } from '@mui/material/styles';
import { PATHOGENICITIES, type Pathogenicity } from '@shared/validation/gene-variant';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { CLASS_MARKS } from '../../ui/PathogenicityLabel';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { crowdedIn, shortName, type ProteinMap, type Site, type Tally } from './protein-map';

/** The chain wraps like a line of text, so that even a phone has two pixels for each residue. */
const STRIPS = 4;
const TICK_EVERY = 50;

/** In rem, from the foot of a strip. */
const CHAIN = 4.4;
const heightOf = (pathogenicity: Pathogenicity): number =>
  0.3 + (PATHOGENICITIES.length - 1 - PATHOGENICITIES.indexOf(pathogenicity)) * 1.05;

const Plot = styled('div')({
  display: 'grid',
  gridTemplateColumns: '1fr',
  rowGap: 28,
  padding: '0 0.6rem',
  borderRadius: 8,
  cursor: 'pointer',
  userSelect: 'none',
  '@container (min-width: 36rem)': { gridTemplateColumns: 'repeat(2, 1fr)' },
  '& .strip': { position: 'relative', height: '12.6rem' },
  '& .strip > *': { position: 'absolute', textAlign: 'center', whiteSpace: 'nowrap' },
  '& .chain': { left: 0, right: 0, bottom: '3.6rem', borderTop: `4px solid ${color.border}` },
  '& .segment, & .domain': { fontSize: '0.85rem', fontWeight: 600 },
  '& .segment': {
    bottom: '3rem',
    zIndex: 1,
    height: '1.4rem',
    lineHeight: '1.25rem',
    background: color.raised,
    border: `2px solid ${color.text}`,
    borderRadius: 5,
  },
  '& .domain': {
    bottom: '1.5rem',
    height: '1.2rem',
    lineHeight: '1.2rem',
    background: color.raised,
    color: color.text,
    boxShadow: `0 2px ${color.border}, 0 -2px ${color.border}`,
    '@media (forced-colors: active)': { outline: '1px solid' },
  },
  '& .tick': { bottom: 0, translate: '-50%', fontSize: '0.85rem', color: color.muted },
  '& .stem': { bottom: '3.7rem', translate: '-50%', borderLeft: `1.5px solid ${color.border}` },
  '& .stem[data-chosen]': { borderLeft: `4px solid ${color.text}` },
  '& .head': {
    display: 'flex',
    translate: '-50%',
    zIndex: 1,
    background: color.surface,
    borderRadius: '50%',
  },
  '& .head:has(.lucide-triangle)': { background: 'none' },
  '& .head[data-crowded]:not([data-chosen])': { scale: '0.35', zIndex: 0 },
  '& .head[data-chosen]': { zIndex: 2, outline: `3px solid ${color.text}`, outlineOffset: 3 },
});

interface Props {
  map: ProteinMap;
  sites: Site[];
  chosen: Site | undefined;
  /** What a screen reader says of the chosen site. */
  description: string | undefined;
  onChoose: (site: Site | undefined) => void;
  /** On a phone, what a tap chose is described a screen further down. */
  onTap: () => void;
}

function Strip({
  index,
  crowded,
  map,
  sites,
  chosen,
  onChoose,
  onTap,
}: Props & { index: number; crowded: Set<Tally> }): ReactNode {
  const size = map.length / STRIPS;
  const [from, to] = [index * size, (index + 1) * size];
  const percent = (residues: number): string => `${((residues / size) * 100).toFixed(2)}%`;
  const isHere = (position: number): boolean => position > from && position <= to;
  const here = sites.filter(({ position }) => isHere(position));
  const ticks = Array.from(
    { length: map.length / TICK_EVERY + 1 },
    (_, at) => at * TICK_EVERY || 1,
  );

  // Pins are closer together than a finger is wide, so a tap takes the nearest head.
  function chooseNearest({ currentTarget, clientX, clientY }: MouseEvent<HTMLElement>): void {
    const heads = [...currentTarget.querySelectorAll<HTMLElement>('.head')].map((head) => {
      const { x, y, width, height } = head.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      return { distance, position: Number(head.dataset.position) };
    });
    const [nearest] = heads.sort((a, b) => a.distance - b.distance);
    onChoose(here.find(({ position }) => position === nearest?.position));
    onTap();
  }

  return (
    <div className="strip" onClick={chooseNearest} aria-hidden>
      <span className="chain" />
      {here.map(({ position, tallies }) => {
        const left = percent(position - 0.5 - from);
        const isChosen = position === chosen?.position || undefined;
        const top = Math.max(...tallies.map(({ pathogenicity }) => heightOf(pathogenicity)));
        return [
          <span
            key={position}
            className="stem"
            data-chosen={isChosen}
            style={{ left, height: `${(top + 0.9).toFixed(2)}rem` }}
          />,
          ...tallies.map((tally) => (
            <span
              key={tally.pathogenicity}
              className="head"
              data-position={position}
              data-chosen={isChosen}
              data-crowded={crowded.has(tally) || undefined}
              style={{ left, bottom: `${(CHAIN + heightOf(tally.pathogenicity)).toFixed(2)}rem` }}
            >
              {CLASS_MARKS[tally.pathogenicity]}
            </span>
          )),
        ];
      })}
      {map.regions.map((region) => {
        const [start, end] = [Math.max(region.start - 1, from), Math.min(region.end, to)];
        if (start >= end || region.kind === 'motif') return null;
        // A sliver of a region that wraps has no room for a label.
        const hasRoom = end - start > size / 16;
        return (
          <span
            key={`${region.name} ${region.start}`}
            className={region.kind}
            style={{
              left: percent(start - from),
              width: percent(end - start),
              ...(region.start - 1 < from && { borderLeft: 0, borderRadius: 0 }),
              ...(region.end > to && { borderRight: 0, borderRadius: 0 }),
            }}
          >
            {hasRoom && shortName(region, map)}
          </span>
        );
      })}
      {ticks.filter(isHere).map((tick) => (
        <span key={tick} className="tick" style={{ left: percent(tick - 0.5 - from) }}>
          {tick}
        </span>
      ))}
    </div>
  );
}

/** A slider to the keyboard and to screen readers: one tab stop, and arrows from pin to pin. */
export function LollipopPlot(props: Props): ReactNode {
  const { map, sites, chosen, description, onChoose } = props;
  const t = useText();
  const crowded = crowdedIn(sites);

  function move(event: KeyboardEvent): void {
    const at = chosen ? sites.indexOf(chosen) : -1;
    const targets: Record<string, number> = {
      ...{ ArrowLeft: at - 1, ArrowDown: at - 1, ArrowRight: at + 1, ArrowUp: at + 1 },
      ...{ PageDown: at - 10, PageUp: at + 10, Home: 0, End: sites.length },
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const site = sites[Math.min(Math.max(target, 0), sites.length - 1)];
    onChoose(site);
    // Under strong zoom the plot is taller than the screen.
    const head = event.currentTarget.querySelector(`[data-position="${site?.position}"]`);
    head?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Plot
      role="slider"
      tabIndex={0}
      aria-label={t('proteinMap.title')}
      aria-valuemin={1}
      aria-valuemax={map.length}
      aria-valuenow={chosen?.position ?? 1}
      aria-valuetext={description}
      onKeyDown={move}
      data-testid="plot"
    >
      {Array.from({ length: STRIPS }, (_, index) => (
        <Strip key={index} index={index} crowded={crowded} {...props} />
      ))}
    </Plot>
  );
}
