import { LANGUAGES } from '../../../src/shared/languages';
import { asPlainText } from '../../../src/shared/markdown';
import { succeed } from '../../../src/testing/factories';

export const readings = {
  async 'the inbox'(site) {
    const message = 'name email topic language message createdAt';
    return (await site.as('admin')).call('contactMessages', {}, `nodes { ${message} }`);
  },

  async 'the newsletter’s readers'(site) {
    const { nodes } = await (
      await site.as('admin')
    ).call('newsletterSubscribers', {}, 'nodes { language }');
    return LANGUAGES.map((language) => ({
      language,
      readers: nodes.filter((one) => one.language === language).length,
    }));
  },

  // An issue is now a post, whose Markdown must come out as the words that were typed.
  async 'its issues'(site) {
    const admin = await site.as('admin');
    const posts = await admin.call(
      'contentEntries',
      { kind: 'NEWS' },
      'id values translations { language status text madeFrom }',
    );
    const mailed = await admin.call(
      'newsletterIssues',
      {},
      'id status sentAt recipients waiting failed',
    );
    const asIssue = (words) => words && { subject: words.title, body: asPlainText(words.body, '') };
    const unsent = { status: 'DRAFT', sentAt: null, recipients: 0, waiting: 0, failed: 0 };
    const nodes = posts.reverse().map(({ id, values, translations }) => ({
      ...(mailed.find((issue) => issue.id === id) ?? { id, ...unsent }),
      ...asIssue(values),
      translations: translations.map((one) => ({
        ...one,
        text: asIssue(one.text),
        madeFrom: asIssue(one.madeFrom),
      })),
    }));
    return { nodes };
  },
};

export function afterwards(site) {
  test('an old issue keeps its count of sent mail', async () => {
    const nodes = await (await site.as('admin')).call('newsletterIssues', {}, 'id sent');
    expect(nodes).toContainEqual({ id: site.ids['issue sent'], sent: 4 });
  });

  test('it stays private until she publishes it, and is not sent again', async () => {
    const [admin, id] = [await site.as('admin'), site.ids['issue sent']];
    const titles = async () => (await admin.call('posts', {}, 'nodes { title }')).nodes;
    expect(await titles()).toEqual([]);

    await succeed(admin, 'contentEntryUpdate', { id, input: { published: true } });

    expect(await titles()).toEqual([{ title: 'News' }]);
    expect(await admin.problems('newsletterIssueSend', { id })).toEqual(['ALREADY_SENT']);
  });

  test('an old draft goes out, without its outdated translation', async () => {
    await site.takeMail();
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
