import { calendarFile } from '../../../platform/calendar';
import type { HttpRoute } from '../../../platform/feature';
import { escapeMarkup } from '../../../platform/http/escape-markup';
import { sendNotFound } from '../../../platform/http/plain-page';
import { translate } from '../../../platform/messages';
import { LOCALES, parseLanguage, type Language } from '../../../shared/languages';
import { asPlainText } from '../../../shared/markdown';
import { PAGES } from '../../../shared/paths';
import { localize } from '../../../shared/translations';
import { plainTextOf } from './post-text';
import { pageOfPosts, postAt, present, type PostEntry } from './posts';

const IN_FEED = 30;

/** XML has no way to write most control characters. */
const xml = (text: string): string =>
  escapeMarkup(text.replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, ''));

function feedEntry(post: PostEntry, wanted: Language, origin: string): string {
  const { title, language } = localize(post, wanted);
  const html = plainTextOf(post, wanted, origin)
    .split(/\n{2,}/)
    .map((paragraph) => `<p>${xml(paragraph).replaceAll('\n', '<br>')}</p>`);
  return `<entry xml:lang="${LOCALES[language]}">
<id>urn:uuid:${post.id}</id>
<title>${xml(title)}</title>
<link href="${xml(`${origin}/${wanted}/${PAGES.news}/${post.slug}`)}"/>
<published>${post.releasedAt!.toISOString()}</published>
<updated>${post.updatedAt.toISOString()}</updated>
<content type="html">${xml(html.join(''))}</content>
</entry>
`;
}

function feed(posts: PostEntry[], language: Language, origin: string): string {
  const page = xml(`${origin}/${language}/${PAGES.news}`);
  const name = translate(language, 'site.name');
  const updated = new Date(Math.max(0, ...posts.map(({ updatedAt }) => updatedAt.getTime())));
  return `<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${LOCALES[language]}">
<id>${page}</id>
<title>${xml(`${name}: ${translate(language, 'news.title')}`)}</title>
<author><name>${xml(name)}</name></author>
<link href="${page}"/>
<link rel="self" href="${page}.xml"/>
<updated>${updated.toISOString()}</updated>
${posts.map((post) => feedEntry(post, language, origin)).join('')}</feed>
`;
}

export const newsRoutes: HttpRoute[] = [
  {
    method: 'get',
    path: `/:language/${PAGES.news}.xml`,
    permission: 'PUBLIC',
    async handle({ db, origin }, request, response) {
      const language = parseLanguage(String(request.params.language));
      if (!language) return sendNotFound(request, response);
      // The same for a member: a feed reader shares what it fetches.
      const { nodes } = await pageOfPosts(db, false, { first: IN_FEED });
      response
        .set('Cache-Control', 'no-cache')
        .type('application/atom+xml')
        .send(feed(nodes, language, origin));
    },
  },
  {
    method: 'get',
    path: `/:language/${PAGES.news}/:slug.ics`,
    permission: 'PUBLIC',
    async handle(ctx, request, response) {
      const language = parseLanguage(String(request.params.language));
      const entry = language && (await postAt(ctx, String(request.params.slug)));
      const post = entry && present(entry, language);
      if (!entry || !post?.startsAt) return sendNotFound(request, response);
      const file = calendarFile({
        ...{ id: entry.id, version: entry.version, changedAt: entry.updatedAt },
        ...{ start: post.startsAt, end: post.endsAt, title: post.title, place: post.place },
        description: asPlainText(post.body, ctx.origin),
        url: `${ctx.origin}/${language}/${PAGES.news}/${post.slug}`,
      });
      response.set('Cache-Control', 'no-store').attachment(`${post.slug}.ics`).send(file);
    },
  },
];
