import { succeed } from '../../../src/testing/factories';

export const readings = {
  async 'the inbox'(site) {
    const message = 'name email topic language message createdAt';
    return (await site.as('admin')).call('contactMessages', {}, `nodes { ${message} }`);
  },

  async 'the newsletter’s readers'(site) {
    return (await site.as('admin')).call('newsletterAudience', {}, 'language readers');
  },

  async 'its issues'(site) {
    const issue = `id subject body status sentAt recipients waiting failed
      translations { language status text madeFrom }`;
    return (await site.as('admin')).call('newsletterIssues', {}, `nodes { ${issue} }`);
  },
};

export function afterwards(site) {
  test('an old issue keeps its count of sent mail', async () => {
    const { nodes } = await (
      await site.as('admin')
    ).call('newsletterIssues', {}, 'nodes { id sent }');
    expect(nodes).toContainEqual({ id: site.ids['issue sent'], sent: 4 });
  });

  test('an old draft goes out, without its outdated translation', async () => {
    await succeed(await site.as('admin'), 'newsletterIssueTest', {
      id: site.ids['issue outdated'],
    });
    const bodies = (await site.takeMail()).map(({ body }) => body);
    expect(bodies).toEqual(
      ['in June', 'в июне', 'in June'].map((words) => expect.stringContaining(words)),
    );
  });

  test('the link in an old issue still unsubscribes', async () => {
    await succeed(site.visitor(), 'newsletterUnsubscribe', {
      token: site.secrets.unsubscribeToken,
    });
    const audience = await readings['the newsletter’s readers'](site);
    expect(audience).toContainEqual({ language: 'en', readers: 0 });
  });
}
