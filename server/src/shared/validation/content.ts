// Everything that an admin can write, by kind. `words` are translated; `facts` hold in any language.
import { isSupportedCountry } from 'libphonenumber-js/max';
import { object, type AnyObjectSchema, type InferType, type ObjectShape } from 'yup';
import { ANSWER_TOPICS } from '../answers';
import { PAGES } from '../paths';
import { LICENCE_IDS } from '../research';
import {
  choice,
  flag,
  instant,
  lineList,
  LONG_TEXT,
  optionalChoice,
  optionalEmailAddress,
  optionalText,
  partialDate,
  requiredText,
  webAddress,
  wholeNumber,
} from './fields';
import { markdown } from './markdown';
import { problem } from './problems';
import { medicalSources, sourceList } from './sources';
import { translatedSchema } from './translations';
import { TRIAL_FACTS } from './trial';

export const MAX_ENTRIES = 300;
/** In three languages, a page must still fit in one request. */
const PAGE_TEXT = 20_000;
const ANSWER_TEXT = 2000;
const MAX_SLUG = 80;
const MAX_SOURCES = 20;
const MAX_DOLLARS = 2_000_000_000;

export const PERSON_GROUPS = ['TEAM', 'BOARD'] as const;
export const SOCIAL_NETWORKS = [
  'facebook',
  'instagram',
  'youtube',
  'telegram',
  'whatsapp',
  'vk',
] as const;
export type SocialNetwork = (typeof SOCIAL_NETWORKS)[number];

interface Rules {
  /** Fixed entries come with the site, and are only edited. The others are hers to add and delete. */
  list: 'fixed' | 'ordered' | 'sorted';
  reviewer?: 'clinician' | 'lawyer';
  /** Where anyone can read an entry, after the language. With none, it is in no sitemap. */
  publicPath?: (slug: string) => string;
  /** Each entry is read by itself, so its slug matters and its list has no limit. */
  standsAlone?: boolean;
  /** No reader may get it in another language, so it is saved only with every translation current. */
  needsEveryLanguage?: boolean;
}

const kind = <Words extends ObjectShape, Facts extends ObjectShape>(
  rules: Rules,
  words: Words,
  facts: Facts,
) => ({ ...rules, words: object(words), facts: object(facts) });

const required = problem('REQUIRED');
const sources = medicalSources(MAX_SOURCES);
const ILLUSTRATED = { isDocument: true, hasPictures: true };
const page = { title: requiredText(), body: markdown(requiredText(PAGE_TEXT), ILLUSTRATED) };
const letter = markdown(requiredText(PAGE_TEXT), { isDocument: true, hasName: true });
// Its versions are kept for ever, and pictures are not.
const legalText = markdown(requiredText(PAGE_TEXT), { isDocument: true });
const dollars = wholeNumber(0, MAX_DOLLARS, 'INVALID_COUNT').required(required);
const socialLinks = Object.fromEntries(SOCIAL_NETWORKS.map((name) => [name, webAddress()]));

const isCountry = (code?: string | null): boolean => !code || isSupportedCountry(code);
const anyCountry = optionalText().test('country', problem('INVALID_CHOICE'), isCountry);

const faq = { question: requiredText(), answer: requiredText(LONG_TEXT) };
const research = (): string => `/${PAGES.research}`;
const home = (): string => '';
const handoutPath = (slug: string): string =>
  slug === 'employer' ? `/${PAGES.employerLetter}` : `/${PAGES.guide}/${slug}`;
const ownPage = (slug: string): string => `/${slug}`;

/** A moderator may note a question first, and find the answer later. */
const answerToPublish = markdown(optionalText(ANSWER_TEXT)).test(
  'needed to publish',
  required,
  (answer, { from }) =>
    answer !== null || !(from?.at(-1)?.value as { published?: boolean }).published,
);

type Times = Partial<Record<'startsAt' | 'endsAt', string | null>>;
/** A post with a time is an event. */
const startsAt = instant().test(
  'needed with an end',
  required,
  (start, { parent }) => !!start || !(parent as Times).endsAt,
);
const endsAt = instant().test(
  'after the start',
  problem('ENDS_BEFORE_START'),
  (end, { parent }) => !(Date.parse(end ?? '') <= Date.parse((parent as Times).startsAt ?? '')),
);

export const CONTENT = {
  ARTICLE: kind(
    { list: 'sorted', reviewer: 'clinician', publicPath: research },
    { summary: requiredText(LONG_TEXT) },
    {
      title: requiredText(500),
      authors: requiredText(2000),
      journal: optionalText(),
      publishedDate: partialDate().required(required),
      // The paper is the summary's source.
      url: webAddress().required(required),
      pmid: optionalText(),
      doi: optionalText(),
      isFeatured: flag(),
    },
  ),
  TRIAL: kind(
    { list: 'sorted', publicPath: research },
    { summary: optionalText(LONG_TEXT) },
    TRIAL_FACTS,
  ),
  TREATMENT: kind(
    { list: 'fixed', reviewer: 'clinician', publicPath: research },
    { title: page.title, statement: requiredText(600) },
    { checkedOn: partialDate().required(required), sources },
  ),
  CENTER: kind(
    { list: 'sorted', publicPath: () => `/${PAGES.centers}` },
    {
      name: requiredText(),
      city: requiredText(),
      address: optionalText(500),
      description: optionalText(LONG_TEXT),
    },
    {
      country: requiredText().test('country', problem('INVALID_CHOICE'), isCountry),
      phoneNumber: optionalText(40).matches(/^\+?[\d ().-]{5,}$/, problem('INVALID_PHONE')),
      website: webAddress(),
      sources: sourceList(MAX_SOURCES),
    },
  ),
  HOME_FAQ: kind({ list: 'ordered', reviewer: 'clinician', publicPath: home }, faq, { sources }),
  MEMBER_FAQ: kind({ list: 'ordered', reviewer: 'clinician' }, faq, { sources }),
  GROUP_LINK: kind(
    { list: 'ordered' },
    { title: requiredText(), lead: optionalText(300) },
    { website: webAddress().required(required) },
  ),
  ANSWER: kind(
    {
      list: 'sorted',
      reviewer: 'clinician',
      publicPath: (slug) => `/${PAGES.answers}/${slug}`,
      standsAlone: true,
    },
    {
      question: requiredText(),
      answer: answerToPublish,
      phrasings: lineList(),
      keywords: lineList(),
    },
    {
      topic: optionalChoice(ANSWER_TOPICS),
      sources,
      // The slugs of the answers to offer next.
      related: lineList(),
      country: anyCountry.test(
        'needed with a general answer',
        required,
        (code, { parent }) => !!code || !(parent as { generalAnswer: unknown }).generalAnswer,
      ),
      // The slug of the answer that this one gives for its country.
      generalAnswer: optionalText(MAX_SLUG),
    },
  ),
  WARNING: kind(
    {
      list: 'fixed',
      reviewer: 'clinician',
      publicPath: () => `/${PAGES.urgent}`,
      needsEveryLanguage: true,
    },
    { title: page.title, body: markdown(requiredText(ANSWER_TEXT)), brief: requiredText(300) },
    { sources },
  ),
  // Its facts are those of the answers that it names, so that each is written once.
  CHAPTER: kind(
    { list: 'ordered', reviewer: 'clinician', publicPath: (slug) => `/${PAGES.living}/${slug}` },
    {
      title: page.title,
      lead: requiredText(300),
      body: markdown(optionalText(PAGE_TEXT), ILLUSTRATED),
    },
    {
      answers: lineList(),
      country: anyCountry,
      checkedOn: partialDate().required(required),
      isMedical: flag(),
      sources,
    },
  ),
  PAGE: kind(
    { list: 'ordered', reviewer: 'clinician', publicPath: ownPage, standsAlone: true },
    { title: page.title, lead: optionalText(300), body: page.body },
    { isMedical: flag(), sources, inFooter: flag() },
  ),
  NEWS: kind(
    { list: 'sorted', publicPath: (slug) => `/${PAGES.news}/${slug}`, standsAlone: true },
    {
      ...page,
      body: markdown(requiredText(PAGE_TEXT), { ...ILLUSTRATED, keepsLines: true }),
      place: optionalText(),
    },
    { membersOnly: flag(), startsAt, endsAt },
  ),
  HOME_TEXT: kind(
    { list: 'fixed', publicPath: home },
    { title: requiredText(), body: requiredText(LONG_TEXT), eyebrow: optionalText() },
    {},
  ),
  HOME_PASSAGE: kind(
    { list: 'fixed', reviewer: 'clinician', publicPath: home },
    { title: requiredText(), body: requiredText(LONG_TEXT), help: optionalText(LONG_TEXT) },
    { sources },
  ),
  PERSON: kind(
    { list: 'ordered', publicPath: home },
    { name: requiredText(), role: requiredText(), about: optionalText(1000) },
    { group: choice(PERSON_GROUPS), website: webAddress() },
  ),
  GUIDE_SECTION: kind(
    { list: 'ordered', reviewer: 'clinician', publicPath: () => '/guide' },
    page,
    {
      sources,
      hasDiagram: flag(),
    },
  ),
  HANDOUT: kind(
    { list: 'fixed', reviewer: 'clinician', publicPath: handoutPath },
    { ...page, body: letter },
    {
      sources,
    },
  ),
  LEGAL_PAGE: kind(
    { list: 'fixed', reviewer: 'lawyer', publicPath: ownPage },
    { ...page, body: legalText },
    {},
  ),
  FUNDING: kind(
    { list: 'fixed', publicPath: home },
    {},
    { invested: dollars, needed: dollars, asOf: partialDate().required(required) },
  ),
  SETTINGS: kind(
    { list: 'fixed' },
    {},
    {
      organisationName: optionalText().test(
        'needed with a contact',
        required,
        (name, { parent }) =>
          name !== null || !(parent as { organisationEmail: unknown }).organisationEmail,
      ),
      organisationEmail: optionalEmailAddress().test(
        'needed with a name',
        required,
        (email, { parent }) =>
          email !== null || !(parent as { organisationName: unknown }).organisationName,
      ),
      organisationAddress: optionalText(500),
      donationUrl: webAddress(),
      dataLicence: optionalChoice(LICENCE_IDS),
      ...(socialLinks as Record<SocialNetwork, ReturnType<typeof webAddress>>),
    },
  ),
};

export type ContentKind = keyof typeof CONTENT;
export const CONTENT_KINDS = Object.keys(CONTENT) as ContentKind[];

export type WordsOf<Kind extends ContentKind> = InferType<(typeof CONTENT)[Kind]['words']>;
export type FactsOf<Kind extends ContentKind> = InferType<(typeof CONTENT)[Kind]['facts']>;

/** Who should read an entry before families rely on it. A page needs nobody unless it is medical. */
export function reviewerOf(name: ContentKind, facts: object): Rules['reviewer'] {
  if ('topic' in facts && facts.topic === 'RIGHTS') return 'lawyer';
  return 'isMedical' in facts && !facts.isMedical ? undefined : CONTENT[name].reviewer;
}

const editableSlug = optionalText(MAX_SLUG)
  .transform((value: unknown) => (typeof value === 'string' ? value.toLowerCase() : value))
  .matches(/^[a-z\d]+(-[a-z\d]+)*$/, problem('INVALID_SLUG'));

/** A kind's facts, with what every entry has. */
export function untranslatedFields(name: ContentKind): AnyObjectSchema {
  const { facts, list } = CONTENT[name];
  const slug = list === 'fixed' ? optionalText() : editableSlug;
  return object({ ...facts.fields, slug, published: flag() });
}

/** A whole entry, as its form and the API hold it. */
export const contentSchema = (name: ContentKind): AnyObjectSchema =>
  translatedSchema(CONTENT[name].words, untranslatedFields(name));
