import { watch } from './watch';

test('a subscriber that falls behind is told that anything may have changed', async () => {
  let deliver;
  const events = { listen: (listener) => ((deliver = listener), () => undefined) };
  const ctx = { events, session: null, reloadSession: async () => undefined };
  const changes = watch(ctx, 'PUBLIC', ['GENE_VARIANT']);

  for (let id = 0; id <= 101; id++) deliver({ topic: 'GENE_VARIANT', id: String(id) });

  expect((await changes.next()).value).toEqual({ topic: 'GENE_VARIANT', id: null });
  expect((await changes.next()).value).toEqual({ topic: 'GENE_VARIANT', id: '101' });
});
