import { migrations } from '../../migrations';
import { migrate } from '../../platform/db/data-source';
import { addResource, createTestApp, succeed } from '../../testing';
import { openEmptySite } from '../../testing/backups';

const site = createTestApp();
let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

const update = (id, input) => succeed(admin, 'resourceUpdate', { id, input });

async function readIn(language, search = '') {
  const reader = Object.assign(site.visitor({ language }), { cookies: admin.cookies });
  const words = 'nodes { id localized { title tags language } }';
  return (await reader.call('resources', { filter: { search } }, words)).nodes;
}

test('a starter link stays translated when it is tagged or moved, but not reworded', async () => {
  await site.app.loadStarterContent();
  const find = async () => (await readIn('ru', 'аризонский памятка'))[0];
  const { id, localized } = await find();
  expect(localized).toMatchObject({ language: 'ru', title: expect.stringContaining('Памятка') });

  await update(id, { category: 'SUPPORT', tags: ['start here'] });
  expect((await find()).localized).toEqual(localized);

  await update(id, { title: 'Withdrawn advice' });
  const english = { language: 'en', title: 'Withdrawn advice', tags: ['start here'] };
  expect((await find()).localized).toEqual(english);

  await update(id, { ru: { stillHolds: true } });
  expect((await find()).localized).toEqual(localized);
  expect((await readIn('pt', 'withdrawn'))[0].localized).toEqual(english);
});

test('any language can be the original, whatever the material is in', async () => {
  const id = await addResource(admin, {
    ...{ originalLanguage: 'ru', title: 'Памятка', description: 'Для школы', language: 'pt' },
    en: { title: 'A leaflet', description: 'For schools' },
  });
  const languages = async () => {
    const read = await Promise.all(['en', 'ru', 'pt'].map((language) => readIn(language)));
    return read.map(([{ localized }]) => localized.language);
  };
  expect(await languages()).toEqual(['en', 'ru', 'en']);

  await update(id, { description: 'Для детского сада' });
  expect(await languages()).toEqual(['ru', 'ru', 'ru']);
  const editor = 'nodes { title language originalLanguage translations { language status } }';
  expect((await admin.call('allResources', {}, editor)).nodes).toEqual([
    {
      ...{ title: 'Памятка', language: 'pt', originalLanguage: 'ru' },
      translations: [
        { language: 'en', status: 'OUTDATED' },
        { language: 'pt', status: 'MISSING' },
      ],
    },
  ]);
});

test('half a translation is refused', async () => {
  const [id, input] = [await addResource(admin), { pt: { title: 'Lentes' } }];
  expect(await admin.problems('resourceUpdate', { id, input })).toEqual([
    'pt.description: TITLE_AND_DESCRIPTION_REQUIRED',
  ]);
});

test('a search reads words, and not how they are stored', async () => {
  await addResource(admin, { ru: { title: 'Линзы', description: 'Как выбрать' } });
  expect(await readIn('en', 'линзы tinted')).toHaveLength(1);
  for (const search of ['null', 'title']) expect(await readIn('en', search)).toEqual([]);
});

test('an upgrade reads the language of an admin’s resource from its words', async () => {
  const WRITTEN = [
    ['ru', 'Памятка по KCNV2', 'Для учителя', null],
    ['ru', 'Статья', 'На английском', 'en'],
    ['en', 'The МГНЦ leaflet', 'For teachers', 'ru'],
    ['en', 'A talk in São Paulo', 'For the whole family', 'pt'],
    ['en', 'Tinted lenses', 'A list', null],
    ['pt', 'Guia para a escola', 'Baixa visão', 'en'],
    ['pt', 'Lentes', 'Como escolher', 'pt'],
  ];
  const { db } = (await openEmptySite(site)).app;
  const names = migrations.map(({ name }) => name);
  const earlier = names.slice(0, names.indexOf('SharedTranslations1798000014000'));
  await db.transaction((transaction) => migrate(transaction, earlier));
  for (const [version, [, ...written]] of WRITTEN.entries()) {
    await db.query(
      `INSERT INTO resources (created_at, updated_at, category, published, translations,
         version, title, description, language)
       VALUES (now(), now(), 'SUPPORT', true, '{}', $1, $2, $3, $4)`,
      [version, ...written],
    );
  }

  await db.transaction((transaction) => migrate(transaction, names));

  const rows = await db.query('SELECT original_language FROM resources ORDER BY version');
  expect(rows.map((row) => row.original_language)).toEqual(WRITTEN.map(([language]) => language));
}, 60_000);
