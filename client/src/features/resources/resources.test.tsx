import { screen, waitFor, within } from '@testing-library/react';
import { field, pageOf, renderApp, result, viewerAs } from '../../testing/render-app';

const card = (changes) => ({
  __typename: 'Resource',
  ...{ id: crypto.randomUUID(), category: 'MEDICAL', language: null },
  ...{ externalUrl: null, fileUrl: null, fileSize: null },
  localized: { language: 'en', title: 'A title', description: 'Words', tags: ['a', 'b', 'c', 'd'] },
  ...changes,
});

describe('the library', () => {
  it('opens the file first, yet says View Resource whenever there is a link', async () => {
    const nodes = [
      card({ fileUrl: '/files/1/a.pdf', fileSize: 1_572_864 }),
      card({ externalUrl: 'https://example.org/' }),
      card({ externalUrl: 'https://example.org/', fileUrl: '/files/2/b.pdf', fileSize: 1 }),
    ];
    await renderApp('/en/resources', {
      viewer: viewerAs('USER'),
      answers: { Library: { resources: pageOf(nodes) } },
    });

    const buttons = await screen.findAllByTestId('open');
    expect(buttons.map((link) => [link.firstChild.textContent, link.getAttribute('href')])).toEqual(
      [
        ['Download', '/files/1/a.pdf'],
        ['View Resource', 'https://example.org/'],
        ['View Resource', '/files/2/b.pdf'],
      ],
    );
    const [first] = screen.getAllByTestId('resource');
    expect(first).toHaveTextContent('1.50 MB');
    expect(within(first).getAllByTestId('tag')).toHaveLength(3);
  });
});

describe('managing resources', () => {
  async function openDialog() {
    const app = await renderApp('/en/admin/resources', {
      viewer: viewerAs('ADMIN'),
      answers: { ResourceAdmin: { allResources: pageOf([]) }, ResourceCreate: result() },
    });
    await screen.findByText('No resources yet. Create your first one!');
    await app.press('add');
    await app.fill({ title: 'Leaflet', description: 'For schools' });
    return app;
  }

  function chosen(name, size) {
    return Object.defineProperty(new File(['x'], name), 'size', { value: size });
  }

  afterEach(() => jest.restoreAllMocks());

  it('refuses a file past its limit before sending any of it', async () => {
    const send = jest.spyOn(XMLHttpRequest.prototype, 'send');
    const { user, press } = await openDialog();
    await user.upload(field('file'), chosen('big.pdf', 25 * 1_048_576 + 1));
    await press('submit');

    expect(await screen.findByTestId('field-error')).toHaveTextContent('limit of 25 MB');
    expect(send).not.toHaveBeenCalled();
  });

  it('stops when the upload fails, unless there is a link to save instead', async () => {
    jest.spyOn(XMLHttpRequest.prototype, 'send').mockImplementation(function () {
      this.dispatchEvent(new ProgressEvent('loadend'));
    });
    const { user, fill, press, sent } = await openDialog();
    await user.upload(field('file'), chosen('a.pdf', 1));
    await press('submit');
    expect(await screen.findByTestId('toast-error')).toHaveTextContent('Failed to upload file');
    expect(sent('ResourceCreate')).toEqual([]);

    await fill({ externalUrl: 'https://example.org/' });
    await press('submit');
    await press('confirm-yes');
    await screen.findByText('Resource created successfully');
    expect(sent('ResourceCreate')[0].input).not.toHaveProperty('uploadId');
  });

  it('takes another language for a lone text as a correction, and keeps the text', async () => {
    const { fill, press, sent } = await openDialog();
    await fill({ originalLanguage: 'pt' });
    await press('submit');

    await screen.findByText('Resource created successfully');
    expect(sent('ResourceCreate')[0].input).toMatchObject({
      ...{ originalLanguage: 'pt', title: 'Leaflet', description: 'For schools' },
      ...{ en: null, ru: null, pt: null, language: null },
    });
  });

  it('sends a file again with the key of the attempt that got no answer', async () => {
    const headers = jest.spyOn(XMLHttpRequest.prototype, 'setRequestHeader');
    const send = jest.spyOn(XMLHttpRequest.prototype, 'send').mockImplementation(function () {
      this.dispatchEvent(new ProgressEvent('loadend'));
    });
    const { user, press } = await openDialog();
    await user.upload(field('file'), chosen('b.pdf', 1));
    await press('submit');
    await screen.findByTestId('error-summary');
    await press('submit');
    await waitFor(() => expect(send).toHaveBeenCalledTimes(2));

    const keys = headers.mock.calls.filter(([name]) => name === 'Idempotency-Key');
    expect(keys).toEqual([['Idempotency-Key', expect.any(String)], keys[0]]);
  });

  it('resets the form on closing, after asking', async () => {
    const { press } = await openDialog();
    await press('cancel');
    await press('confirm-yes');
    await waitFor(() => expect(screen.queryByTestId('dialog')).toBeNull());
    await press('add');
    expect(field('title')).toHaveValue('');
  });

  it('goes to the dashboard when her access cannot be checked', async () => {
    const { router } = await renderApp('/en/admin/resources', {
      viewer: viewerAs('ADMIN'),
      answers: { Viewer: null, OwnProfile: { viewer: null } },
    });
    await screen.findByText('Failed to verify admin access');
    expect(router.state.location.pathname).toBe('/en/dashboard');
  });
});
