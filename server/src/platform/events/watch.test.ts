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

test('a subscription that needs rights outlives a restart of the database', async () => {
  let deliver;
  const events = { listen: (listener) => ((deliver = listener), () => undefined) };
  const reloadSession = jest.fn().mockRejectedValueOnce(new Error('Down')).mockResolvedValue();
  const db = { query: jest.fn().mockRejectedValueOnce(new Error('Down')).mockResolvedValue([{}]) };
  const ctx = { db, events, asked: new Set(), session: { role: 'ADMIN' }, reloadSession };
  const changes = watch(ctx, 'MANAGE_INBOX', ['CONTACT_MESSAGE']);

  deliver({ topic: 'CONTACT_MESSAGE', id: '1' });

  expect((await changes.next()).value).toEqual({ topic: 'CONTACT_MESSAGE', id: '1' });
  expect(db.query).toHaveBeenCalledTimes(2);
  expect(reloadSession).toHaveBeenCalledTimes(2);
});
