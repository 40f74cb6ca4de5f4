import { act, screen, waitFor } from '@testing-library/react';
import { getOperationAST } from 'graphql';
import { renderPage } from '../entry-server';
import { NEW_SITE, renderApp, viewerAs } from '../testing/render-app';

// The real route of a variant, with a page whose answer depends on what its one hook reads.
jest.mock('./pages/VariantPage', () => {
  const { gql } = jest.requireActual('@apollo/client');
  const { useQuery } = jest.requireActual('@apollo/client/react');
  const { useParams } = jest.requireActual('react-router-dom');
  const { Moved, OwnHead } = jest.requireActual('./own-head');
  const NotFoundPage = jest.requireActual('./pages/NotFoundPage').default;
  const LEAFLET = gql`
    query Leaflet($slug: String!) {
      leaflet(slug: $slug) {
        slug
        title
      }
    }
  `;
  function LeafletPage() {
    const { id } = useParams();
    const { data } = useQuery(LEAFLET, { variables: { slug: id } });
    if (!data) return null;
    if (!data.leaflet) return <NotFoundPage />;
    const { slug, title } = data.leaflet;
    if (slug !== id) return <Moved to={`/en/variants/${slug}`} />;
    return (
      <h1>
        <OwnHead title={title} description={`About ${title}`} />
        {title}
      </h1>
    );
  }
  return { __esModule: true, default: LeafletPage };
});

function Leaflet({ slug }) {
  if (slug === 'broken') throw new Error('The database is away');
  const leaflet = { __typename: 'Leaflet', slug: 'new', title: 'Hats & "<shade>"' };
  return { leaflet: ['old', 'new'].includes(slug) ? leaflet : null };
}
const meta = (page, name) =>
  page.querySelector(`meta[name="${name}"], meta[property="${name}"]`)?.content;

describe('on the server', () => {
  async function serve(target, viewer = null) {
    const asked = [];
    const answers = { Viewer: () => ({ viewer }), Site: () => ({ site: NEW_SITE }), Leaflet };
    const response = await renderPage('<head><!--head--></head><body><!--page--><!--state-->', {
      target,
      origin: 'https://example.org',
      cookies: {},
      async query(document, { variables } = {}) {
        asked.push(getOperationAST(document).name.value);
        return answers[asked.at(-1)](variables);
      },
    });
    return {
      ...response,
      asked,
      page: new DOMParser().parseFromString(response.html, 'text/html'),
    };
  }

  test('a public page comes with what its hook reads, and with its own head', async () => {
    const { status, page, asked } = await serve('/en/variants/new');

    expect(status).toBe(200);
    expect(asked).toEqual(['Viewer', 'Site', 'Leaflet']);
    expect(page.querySelector('h1').textContent).toBe('Hats & "<shade>"');
    expect(page.getElementById('page-state').textContent).toContain('Hats');
    expect(page.title).toBe('Hats & "<shade>" · KCNV2');
    expect(meta(page, 'og:title')).toBe(page.title);
    expect(meta(page, 'og:description')).toBe('About Hats & "<shade>"');
  });

  test.each(['/en/variants/other', '/en/no/such/page'])('%s answers 404', async (path) => {
    const { status, page } = await serve(path);

    expect([status, meta(page, 'robots')]).toEqual([404, 'noindex']);
    expect(page.title).toMatch(/not found/i);
  });

  test('an old address redirects for good, with its query', async () => {
    expect(await serve('/en/variants/old?from=chat')).toMatchObject({
      redirect: '/en/variants/new?from=chat',
      isPermanent: true,
    });
  });

  test('a query that fails is not served as a page', async () => {
    await expect(serve('/en/variants/broken')).rejects.toThrow('The database is away');
  });

  test('a page behind a permission is sent without its data', async () => {
    const { status, asked } = await serve('/en/resources', viewerAs('USER'));

    expect([status, asked]).toEqual([200, ['Viewer', 'Site']]);
  });
});

describe('in the browser', () => {
  test('an old address is replaced, and the head follows each page', async () => {
    const { router } = await renderApp('/en/contact', { answers: { Leaflet } });

    await act(() => router.navigate('/en/variants/old?from=chat#hats'));
    await waitFor(() => expect(document.title).toBe('Hats & "<shade>" · KCNV2'));
    expect(meta(document, 'description')).toBe('About Hats & "<shade>"');
    expect(router.state.location).toMatchObject({
      pathname: '/en/variants/new',
      search: '?from=chat',
      hash: '#hats',
    });

    await act(() => router.navigate(-1));
    await waitFor(() => expect(document.title).toMatch(/^Contact/));

    await act(() => router.navigate('/en/variants/other'));
    await screen.findByTestId('return-home');
    await waitFor(() => expect(document.title).toMatch(/not found/i));
    expect(meta(document, 'description')).toBeUndefined();
  });
});
