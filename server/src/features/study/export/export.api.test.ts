import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2019';
import { parse } from 'csv-parse/sync';
import { fromBuffer } from 'yauzl';
import { MINUTE } from '../../../platform/clock';
import { packagePath } from '../../../platform/paths';
import {
  addAuthenticatorApp,
  addFamily,
  addVisit,
  createTestApp,
  leaveRegister,
  PASSWORD,
  sendStudy,
  shareDiary,
  succeed,
} from '../../../testing';

const site = createTestApp();
const OUTSIDE = packagePath('../shared/outside');
const withOutside = existsSync(OUTSIDE) ? test : test.skip;

let admin, family, lia, sibling, studyId;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
  await addAuthenticatorApp(admin, site.clock);
  const variants = [
    { name: 'c.339C>A', copies: 'ONE_COPY' },
    { name: 'c.8_11del', copies: 'UNKNOWN' },
  ];
  family = await addFamily(site, [
    { name: 'Jandaia', birthYear: 2015, variants },
    { birthYear: 2019, firstVariant: 'ask Dr Tapioca' },
  ]);
  [lia, sibling] = family.people;
  const typed = { clinic: 'Goiabada', notes: 'Berimbau', prescription: '-3.25' };
  await addVisit(family, lia, {
    ...typed,
    date: '2021-11-23',
    rightEye: '1,25',
    photophobia: 'YES',
    nystagmus: 'YES',
    tests: ['ERG'],
    correction: 'WITH_GLASSES',
  });
  await addVisit(family, lia, { date: '2023-02', rightEye: 'CF', leftEye: 'LP', nystagmus: 'NO' });
  await addVisit(family, lia, {
    date: '2024',
    notation: null,
    rightEye: null,
    leftEye: null,
    fromMemory: true,
  });
  studyId = await sendStudy(admin, { asksForDiaries: true });
  await shareDiary(family, lia);
});

async function unzip(response) {
  const zip = await promisify(fromBuffer)(Buffer.from(await response.arrayBuffer()), {
    lazyEntries: true,
  });
  const files = {};
  for (let left = zip.entryCount; left > 0; left--) {
    const entry = await new Promise((resolve) => zip.once('entry', resolve).readEntry());
    files[entry.fileName] = await text(await promisify(zip.openReadStream).call(zip, entry));
  }
  return files;
}

const start = async (format = 'CSV', id = studyId) =>
  (await succeed(admin, 'diaryExportCreate', { studyId: id, format }, 'url')).url;
const exported = async (...args) => unzip(await admin.fetch(await start(...args)));
const rows = (csv) => parse(csv, { columns: true });
const exportProblems = () => admin.problems('diaryExportCreate', { studyId, format: 'CSV' });

test('the tables hold only those who said yes, with ages, and the dictionary names every column', async () => {
  const files = await exported();
  const [person, ...others] = rows(files['people.csv']);
  expect([person, others]).toEqual([
    {
      record_id: expect.stringMatching(/^P[\dA-F]{12}$/),
      data_source: 'FAMILY_ENTERED',
      genetically_confirmed: 'YES',
      variants: 'c.339C>A|c.8_11del',
      variant_copies: 'ONE_COPY|UNKNOWN',
      unread_variants: '0',
    },
    [],
  ]);
  const visits = rows(files['visits.csv']);
  expect(visits).toMatchObject([
    {
      age_years: '6',
      months_since_first: '0',
      right_logmar: '-0.10',
      left_logmar: '0.70',
      with_glasses: '1',
      photophobia: '1',
      night_blindness: '',
      test_erg: '1',
    },
    {
      age_years: '8',
      months_since_first: '15',
      right_logmar: '1.90',
      right_category: 'CF',
      left_logmar: '',
      left_category: 'LP',
      nystagmus: '0',
    },
    { age_years: '9', months_since_first: '', from_memory: '1' },
  ]);
  expect(rows(files['dictionary.csv']).map(({ column }) => column)).toEqual([
    ...Object.keys(person),
    ...Object.keys(visits[0]),
  ]);
});

test.each(['CSV', 'REDCAP', 'PHENOPACKETS'])(
  '%s is marked as family-entered, and has no date, id or typed word',
  async (format) => {
    await shareDiary(family, sibling);
    const files = await exported(format);
    for (const content of Object.values(files)) expect(content).toMatch(/family.entered/i);
    const all = Object.values(files)
      .join()
      .replace(/P[\dA-F]{12}/g, '');
    expect(all).not.toMatch(
      /Jandaia|Goiabada|Berimbau|Tapioca|3\.25|1,25"|\b20(15|19|21|23|24)\b|example\.org/,
    );
    for (const id of [lia, family.id]) expect(all).not.toContain(id);
  },
);

test('more people than are read at once all come, whoever among them has no visits', async () => {
  await site.sql(
    `WITH people AS (
       INSERT INTO affected_people (created_at, updated_at, version, account_id, relation, birth_year,
         country, genetically_confirmed, variants, in_profile, may_be_duplicate, merged_ids)
       SELECT now(), now(), 1, $1, 'CHILD', 2015, 'BR', 'YES', '[]', false, false, '{}'
       FROM generate_series(1, 150) RETURNING id),
     consents AS (
       INSERT INTO person_consents (created_at, person_id, purpose) SELECT now(), id, 'STUDY_REGISTER' FROM people)
     INSERT INTO diary_shares (created_at, study_id, person_id, pseudonym) SELECT now(), $2, id, 'A' || id FROM people`,
    family.id,
    studyId,
  );
  const files = await exported();
  expect([rows(files['people.csv']).length, rows(files['visits.csv']).length]).toEqual([151, 3]);
});

test('a first visit with only a year leaves the later intervals whole', async () => {
  await addVisit(family, lia, { date: '2016' });
  const visits = rows((await exported())['visits.csv']);
  expect(visits.map((visit) => visit.months_since_first)).toEqual(['', '0', '15', '']);
});

test('a pseudonym lasts through a withdrawal, and differs between studies', async () => {
  const pseudonymIn = async (id) => rows((await exported('CSV', id))['people.csv'])[0].record_id;
  const first = await pseudonymIn(studyId);
  await shareDiary(family, lia, false);
  await shareDiary(family, lia);
  const other = await sendStudy(admin, { asksForDiaries: true, organiser: 'Another' });
  expect(await admin.problems('diaryExportCreate', { studyId: other, format: 'CSV' })).toEqual([
    'NOBODY_TO_EXPORT',
  ]);
  await shareDiary(family, lia, true, 'Another');

  expect(await pseudonymIn(studyId)).toBe(first);
  expect(await pseudonymIn(other)).not.toBe(first);
});

test('merging two records keeps both codes, and a file that was just made has the child once', async () => {
  await shareDiary(family, sibling);
  await site.sql(`UPDATE affected_people SET variants = '[]'`);
  const url = await start();
  const codesIn = async () =>
    rows((await unzip(await admin.fetch(url)))['people.csv']).map(({ record_id }) => record_id);
  const codes = await codesIn();

  const input = { duplicateId: sibling, birthYear: 2015 };
  await succeed(family, 'affectedPersonMerge', { id: lia, input });

  expect(await family.call('diaryExports', {}, 'personId pseudonym')).toEqual([
    { personId: lia, pseudonym: codes[0] },
    { personId: lia, pseudonym: codes[1] },
  ]);
  expect(await codesIn()).toHaveLength(1);
});

test.each([
  ['withdrawing', () => shareDiary(family, lia, false)],
  ['leaving the register', () => leaveRegister(family, lia)],
  [
    'declining the study',
    async () =>
      succeed(family, 'studyInvitationAnswer', {
        id: (await family.call('studyInvitations', {}, 'id'))[0].id,
        answer: 'DECLINED',
      }),
  ],
  [
    'a year of birth that makes her an adult',
    () => succeed(family, 'affectedPersonUpdate', { id: lia, input: { birthYear: 2001 } }),
  ],
])(
  '%s ends it, even for a file that was just made, and she still sees that file',
  async (_how, end) => {
    const url = await start();
    await end();

    expect(rows((await unzip(await admin.fetch(url)))['visits.csv'])).toEqual([]);
    expect(await exportProblems()).toEqual(['NOBODY_TO_EXPORT']);
    await succeed(admin, 'studyDelete', { id: studyId });
    expect(await family.call('diaryExports', {}, 'organiser label')).toEqual([
      { organiser: 'Eye Institute', label: expect.stringContaining('Jandaia') },
    ]);
    const { consents } = JSON.parse(
      (await succeed(family, 'personalDataExport', { password: PASSWORD }, 'json')).json,
    );
    expect(consents.filter(({ purpose }) => purpose === 'STUDY_DIARY')).toMatchObject([
      {
        granted: false,
        aboutName: expect.stringMatching(/^Jandaia, \d+: Ten years of sight \(Eye Institute\)$/),
      },
      { granted: true },
    ]);
  },
);

test('it needs a second factor, is audited, and its address soon ends', async () => {
  const url = await start();
  const careless = await site.signedInAs('ADMIN');
  expect(await careless.problems('diaryExportCreate', { studyId, format: 'CSV' })).toEqual([
    'SECOND_FACTOR_REQUIRED',
  ]);
  expect((await careless.fetch(url)).status).toBe(404);
  await unzip(await admin.fetch(url));
  site.clock.advance(15 * MINUTE);

  expect((await admin.fetch(url)).status).toBe(404);
  expect(
    await site.sql(
      `SELECT action, detail FROM audit_entries WHERE action LIKE 'DIAR%' ORDER BY action`,
    ),
  ).toEqual([
    { action: 'DIARIES_EXPORTED', detail: '1' },
    { action: 'DIARY_EXPORT_READ', detail: null },
  ]);
});

test('nobody shares another family’s diary, or with a study that did not ask', async () => {
  const other = await addFamily(site);
  await succeed(admin, 'studySend', { id: studyId });
  await sendStudy(admin, { organiser: 'No diaries' });
  expect(await shareDiary(other, sibling)).toEqual(['NOT_FOUND']);
  expect(await shareDiary(family, lia, true, 'No diaries')).toEqual(['NOT_FOUND']);
  expect(
    await admin.problems('studyUpdate', { id: studyId, input: { asksForDiaries: false } }),
  ).toEqual(['asksForDiaries: DIARIES_FIXED']);
});

test('REDCap’s data has a base row and repeating visits, in the dictionary’s own fields and codes', async () => {
  const files = await exported('REDCAP');
  const fields = parse(files['dictionary.csv'], { from: 2 });
  const data = rows(files['data.csv']);

  expect(
    data.map((row) =>
      [
        row.redcap_repeat_instrument,
        row.redcap_repeat_instance,
        row.person_complete,
        row.visit_complete,
      ].join(),
    ),
  ).toEqual([',,1,', 'visit,1,,1', 'visit,2,,1', 'visit,3,,1']);
  expect(Object.keys(data[0]).filter((name) => !/^redcap_|_complete$/.test(name))).toEqual(
    fields.map(([name]) => name),
  );
  for (const [name, , , type, , choices] of fields) {
    expect(name).toMatch(/^[a-z][\da-z_]{1,25}$/);
    const codes = {
      radio: choices.split(' | ').map((choice) => choice.split(',')[0]),
      yesno: ['0', '1'],
    }[type];
    if (codes) expect(['', ...codes]).toEqual(expect.arrayContaining(data.map((row) => row[name])));
  }
});

withOutside('REDCap’s dictionary has the headings of a real one', async () => {
  const real = readFileSync(join(OUTSIDE, 'redcap/repeating_dictionary.csv'));
  expect(parse((await exported('REDCAP'))['dictionary.csv'])[0]).toEqual(
    parse(real, { bom: true })[0],
  );
});

async function packets() {
  await shareDiary(family, sibling);
  const files = Object.entries(await exported('PHENOPACKETS')).filter(([name]) =>
    name.endsWith('.json'),
  );
  return files.map(([, json]) => JSON.parse(json));
}

test('a phenopacket has each eye’s readings, the last word on each sign, and judges no variant', async () => {
  const packet = (await packets()).find(({ measurements }) => measurements);
  expect(packet.subject.timeAtLastEncounter).toEqual({ age: { iso8601duration: 'P9Y' } });
  expect(packet.phenotypicFeatures.map(({ type, excluded }) => [type.label, excluded])).toEqual([
    ['Photophobia', false],
    ['Nystagmus', true],
  ]);
  expect(
    packet.measurements.map(({ procedure, value }) => [
      procedure.bodySite.id,
      value.quantity?.value ?? value.ontologyClass.label,
    ]),
  ).toEqual([
    ['UBERON:0004549', -0.1],
    ['UBERON:0004548', 0.7],
    ['UBERON:0004549', 1.9],
    ['UBERON:0004548', 'Light perception'],
  ]);
  const variants = packet.interpretations[0].diagnosis.genomicInterpretations.map(
    ({ variantInterpretation }) => variantInterpretation,
  );
  expect(
    variants.map(
      ({
        acmgPathogenicityClassification: judged,
        variationDescriptor: { expressions, allelicState },
      }) => [expressions[0].value, allelicState?.label, judged],
    ),
  ).toEqual([
    ['NM_133497.4:c.339C>A', 'heterozygous', 'NOT_PROVIDED'],
    ['NM_133497.4:c.8_11del', undefined, 'NOT_PROVIDED'],
  ]);
});

withOutside('phenopackets pass the schemas of phenopacket-tools', async () => {
  const folder = join(OUTSIDE, 'phenopackets/schemas');
  const idOf = (path) =>
    `classpath:/org/phenopackets/phenopackettools/validator/jsonschema/${path}`;
  const ajv = addFormats(new Ajv({ strict: false }));
  for (const path of readdirSync(folder, { recursive: true }).filter((name) =>
    name.endsWith('.json'),
  ))
    ajv.addSchema({ ...JSON.parse(readFileSync(join(folder, path), 'utf8')), $id: idOf(path) });
  const validate = ajv.getSchema(idOf('v2/phenopacket-schema.json'));

  const all = await packets();
  expect(all.map((packet) => (validate(packet), validate.errors))).toEqual([null, null]);
  expect(validate({ ...all[0], name: 'Lia' })).toBe(false);
});
