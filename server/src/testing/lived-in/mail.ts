import { until } from '../until';
import { act, AWKWARD } from './steps';

const tokenIn = ({ body }) => /#token=(\S+)/.exec(body)[1];

async function subscribe(site, email, language) {
  await site.takeMail();
  const visitor = site.visitor({ language });
  await act(visitor, 'newsletterSubscribe', { email });
  await act(visitor, 'newsletterConfirm', { token: tokenIn((await site.takeMail())[0]) });
}

async function writeNewsletter({ site, admin, ids, secrets }) {
  async function draft(name, input) {
    const made = await act(
      admin,
      'contentEntryCreate',
      { kind: 'NEWS', input },
      'contentEntry { id }',
    );
    return (ids[`issue ${name}`] = made.contentEntry.id);
  }
  const ru = { title: 'Новости', body: 'Встречаемся в мае.' };
  const pt = { title: 'Notícias', body: 'Nosso encontro é em maio.' };
  await subscribe(site, 'reader@example.org', 'en');
  await subscribe(site, 'former-reader@example.org', 'pt');

  const sent = await draft('sent', { title: 'News', body: 'We meet in May.', ru });
  await act(admin, 'newsletterIssueSend', { id: sent });
  const latest = () => admin.call('newsletterIssues', {}, 'status');
  await until(async () => (await latest())[0].status === 'SENT');
  const mails = await site.takeMail();
  const tokenOf = (email) => tokenIn(mails.find(({ recipient }) => recipient === email));
  secrets.unsubscribeToken = tokenOf('reader@example.org');
  const token = tokenOf('former-reader@example.org');
  await act(site.visitor(), 'newsletterUnsubscribe', { token });

  const id = await draft('outdated', { title: 'More news', body: 'We meet in May.', ru, pt });
  const input = { body: 'We meet in June.', ru: { ...ru, body: 'Встречаемся в июне.' } };
  await act(admin, 'contentEntryUpdate', { id, input });
  await draft('untranslated', { title: 'A draft', body: AWKWARD });
}

export async function writeMail(life) {
  const { site, families } = life;
  await writeNewsletter(life);
  for (const [sender, name, email, topic, message] of [
    [site.visitor(), 'Ana', 'a@example.org', 'GENERAL', AWKWARD],
    [families.twins, 'Мама', families.twins.email, 'STUDY', 'Когда начнётся исследование?'],
  ]) {
    await act(sender, 'contactMessageSend', { input: { name, email, topic, message } });
  }
}
