import createCache from '@emotion/cache';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { Providers } from '../app/Providers';
import { routes } from '../app/routes';
import { readDisplay } from '../ui/theme/DisplayProvider';

const MEMBER_RIGHTS = ['PUBLIC', 'OWN_ACCOUNT', 'READ_LIBRARY'];
const ADMIN_RIGHTS = [
  'MANAGE_USERS',
  'MANAGE_RESOURCES',
  'MANAGE_VARIANTS',
  'MANAGE_INBOX',
  'MANAGE_CONTENT',
];

export function viewerAs(role: 'USER' | 'ADMIN') {
  return {
    __typename: 'Viewer',
    // The app keeps one cache for each reader, so each test is a new one.
    id: crypto.randomUUID(),
    email: 'reader@example.org',
    role,
    permissions: role === 'ADMIN' ? [...MEMBER_RIGHTS, ...ADMIN_RIGHTS] : MEMBER_RIGHTS,
    assuranceLevel: 'AAL1',
    emailConfirmedAt: null,
    pendingEmail: null,
    needsEmailCode: false,
    needsSecondFactor: false,
    createdAt: '2026-01-05T14:30:00.000Z',
    profile: null,
  };
}

export const NEW_SITE = {
  organisation: null,
  donationUrl: null,
  socialLinks: [],
  footerPages: [],
  funding: { invested: 2_000_000, needed: 10_000_000, asOf: null },
  legalPages: ['privacy', 'terms'],
};
const EMPTY_HOME = {
  homePassages: [],
  homeTexts: [],
  posts: { nodes: [] },
  homeFaq: [],
  people: [],
};

export const pageOf = (nodes) => ({
  totalCount: nodes.length,
  pageInfo: { hasNextPage: false, endCursor: null },
  nodes,
});

export const result = (fields = {}) => ({ result: { userErrors: [], ...fields } });

/**
 * Renders a page with the real routes and providers. `answers` gives the data for each operation
 * by name, or a function of its variables; any other operation meets a network failure.
 */
export async function renderApp(path, { viewer = null, site = {}, answers = {} } = {}) {
  const all = { Viewer: { viewer }, SessionRenew: result(), Home: EMPTY_HOME, ...answers };
  const requests = [];
  globalThis.fetch = async (_url, { body }) => {
    const { operationName, variables } = JSON.parse(body);
    requests.push({ operationName, variables });
    const answer = all[operationName];
    if (!answer) throw new TypeError('Failed to fetch');
    return Response.json({ data: typeof answer === 'function' ? answer(variables) : answer });
  };

  const router = createMemoryRouter(routes, { initialEntries: [path] });
  await new Promise((resolve) =>
    router.subscribe(({ initialized }) => initialized && resolve(null)),
  );
  render(
    <Providers
      state={{
        apiCache: {},
        readings: {},
        viewer,
        site: { ...NEW_SITE, ...site },
        display: readDisplay({}),
        preferredLanguage: undefined,
      }}
      styleCache={createCache({ key: 'test' })}
    >
      <RouterProvider router={router} />
    </Providers>,
  );
  await screen.findByTestId('language-menu');

  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
  return {
    user,
    router,
    /** The variables of each request for this operation. */
    sent: (name) =>
      requests
        .filter(({ operationName }) => operationName === name)
        .map(({ variables }) => variables),
    press: async (testId) => user.click((await screen.findAllByTestId(testId)).at(-1)),
    async fill(values) {
      for (const [name, value] of Object.entries(values)) {
        const control = field(name);
        if (control.tagName === 'SELECT') await user.selectOptions(control, value);
        else if (value === true) await (control.checked || user.click(control));
        else await user.clear(control).then(() => user.paste(value));
      }
    },
  };
}

export const field = (name) => [...document.querySelectorAll(`form [name="${name}"]`)].at(-1);
