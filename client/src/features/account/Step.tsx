import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useEffect, useRef, type ReactNode } from 'react';

/** What appears in place of the button that she pressed, and so takes the focus. */
export function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [title]);

  return (
    <Stack spacing={3}>
      <Typography ref={heading} variant="h3" component="h2" tabIndex={-1}>
        {title}
      </Typography>
      {children}
    </Stack>
  );
}
