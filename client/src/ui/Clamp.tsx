import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useText } from './useText';

const clampedTo = (lines: number) => ({
  [`& [data-lines="${lines}"]`]: {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: lines,
    overflow: 'hidden',
    // Balancing would shorten the few lines that are shown.
    textWrap: 'wrap',
  },
});

/** Cuts each child to its `data-lines` (2 or 3), and offers the rest only if something was cut. */
export function Clamp({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const box = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [isCut, setCut] = useState(false);

  useEffect(() => {
    const parts = [...(box.current?.querySelectorAll('[data-lines]') ?? [])];
    // A font's descenders may overhang by a few pixels with nothing cut.
    const observer = new ResizeObserver(() =>
      setCut(parts.some((part) => part.scrollHeight > part.clientHeight + 6)),
    );
    parts.forEach((part) => observer.observe(part));
    return () => observer.disconnect();
  }, [children]);

  return (
    <Box
      ref={box}
      sx={{
        display: 'grid',
        gridTemplateColumns: '100%',
        gap: 1,
        ...(!isOpen && { ...clampedTo(2), ...clampedTo(3) }),
      }}
    >
      {children}
      {(isCut || isOpen) && (
        <Button
          variant="text"
          size="small"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          sx={{ justifySelf: 'start', m: -1, ml: -1.5 }}
          data-testid="show-more"
        >
          {t(isOpen ? 'common.showLess' : 'common.showMore')}
        </Button>
      )}
    </Box>
  );
}
