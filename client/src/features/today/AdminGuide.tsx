import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { Contents } from '../../ui/Contents';
import { Markdown } from '../../ui/Markdown';
import { partsOf } from '../../ui/markdown-parts';
import { useAdminGuideQuery } from './Today.generated';

export function AdminGuide(): ReactNode {
  return (
    <Loaded query={useAdminGuideQuery()} failure="adminGuide.loadFailed">
      {({ adminGuide }) => {
        // The page has its own title.
        const text = adminGuide.replace(/^# .*/, '');
        return (
          <>
            <Contents parts={partsOf(text)} />
            <Markdown headings="h2">{text}</Markdown>
          </>
        );
      }}
    </Loaded>
  );
}
