import { gql } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { Hydrating } from '../../ui/useHydrated';
import { SessionProvider } from '../session/SessionProvider';
import { ApiProvider } from './ApiProvider';
import { Preloaded } from './preloaded';

const GREETING = gql`
  query Greeting {
    greeting
  }
`;
const Greeting = () => useQuery(GREETING).data?.greeting;

const page = (key) => (
  <MemoryRouter>
    <SessionProvider initial={null}>
      <Preloaded value={{ apiCache: { ROOT_QUERY: { greeting: 'with the page' } } }}>
        <Hydrating>
          <ApiProvider>
            <Greeting key={key} />
          </ApiProvider>
        </Hydrating>
      </Preloaded>
    </SessionProvider>
  </MemoryRouter>
);

test('what came with the page is asked for again only when she comes back to it', async () => {
  globalThis.fetch = jest.fn(async () => Response.json({ data: { greeting: 'fetched' } }));

  const { rerender } = render(page('first visit'));
  await screen.findByText('with the page');
  expect(fetch).not.toHaveBeenCalled();

  rerender(page('second visit'));
  await screen.findByText('fetched');
  expect(fetch).toHaveBeenCalledTimes(1);
});
