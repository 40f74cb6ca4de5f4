import { act, screen, waitFor } from '@testing-library/react';
import { pageOf, renderApp, viewerAs } from '../testing/render-app';

test('the box follows a link that changes the search', async () => {
  const { router } = await renderApp('/en/admin/resources?search=school', {
    viewer: viewerAs('ADMIN'),
    answers: { ResourceAdmin: { allResources: pageOf([]) } },
  });
  await waitFor(() => expect(screen.getByRole('searchbox')).toHaveValue('school'));

  act(() => screen.getByRole('searchbox').focus());
  await act(() => router.navigate('/en/admin/resources'));

  await waitFor(() => expect(screen.getByRole('searchbox')).toHaveValue(''));
});
