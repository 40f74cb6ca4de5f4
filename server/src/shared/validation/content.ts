// Everything that an admin can write, by kind. `words` are translated; `facts` hold in any language.
import { isSupportedCountry } from 'libphonenumber-js/min';
import { object, type AnyObjectSchema, type InferType, type ObjectShape } from 'yup';
import {
  choice,
  flag,
  LONG_TEXT,
  optionalEmailAddress,
  optionalText,
  partialDate,
  requiredText,
  webAddress,
  wholeNumber,
} from './fields';
import { problem } from './problems';
import { medicalSources, sourceList } from './sources';
import { translatedSchema } from './translations';

export const MAX_ENTRIES = 300;
/** In three languages, a page must still fit in one request. */
const PAGE_TEXT = 20_000;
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
}

const kind = <Words extends ObjectShape, Facts extends ObjectShape>(
  rules: Rules,
  words: Words,
  facts: Facts,
) => ({ ...rules, words: object(words), facts: object(facts) });

const required = problem('REQUIRED');
const sources = medicalSources(MAX_SOURCES);
const page = { title: requiredText(), body: requiredText(PAGE_TEXT) };
const dollars = wholeNumber(0, MAX_DOLLARS, 'INVALID_COUNT').required(required);
const socialLinks = Object.fromEntries(SOCIAL_NETWORKS.map((name) => [name, webAddress()]));

const faq = kind(
  { list: 'ordered', reviewer: 'clinician' },
  { question: requiredText(), answer: requiredText(LONG_TEXT) },
  { sources },
);

export const CONTENT = {
  ARTICLE: kind(
    { list: 'sorted', reviewer: 'clinician' },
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
  CENTER: kind(
    { list: 'sorted' },
    {
      name: requiredText(),
      city: requiredText(),
      address: optionalText(500),
      description: optionalText(LONG_TEXT),
    },
    {
      country: requiredText().test(
        'country',
        problem('INVALID_CHOICE'),
        (code) => !code || isSupportedCountry(code),
      ),
      phoneNumber: optionalText(40).matches(/^\+?[\d ().-]{5,}$/, problem('INVALID_PHONE')),
      website: webAddress(),
      sources: sourceList(MAX_SOURCES),
    },
  ),
  HOME_FAQ: faq,
  MEMBER_FAQ: faq,
  HOME_PASSAGE: kind(
    { list: 'fixed', reviewer: 'clinician' },
    { title: requiredText(), body: requiredText(LONG_TEXT), help: optionalText(LONG_TEXT) },
    { sources },
  ),
  PERSON: kind(
    { list: 'ordered' },
    { name: requiredText(), role: requiredText(), about: optionalText(1000) },
    { group: choice(PERSON_GROUPS), website: webAddress() },
  ),
  GUIDE_SECTION: kind({ list: 'ordered', reviewer: 'clinician' }, page, {
    sources,
    hasDiagram: flag(),
  }),
  HANDOUT: kind({ list: 'fixed', reviewer: 'clinician' }, page, { sources }),
  LEGAL_PAGE: kind({ list: 'fixed', reviewer: 'lawyer' }, page, {}),
  FUNDING: kind(
    { list: 'fixed' },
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
      ...(socialLinks as Record<SocialNetwork, ReturnType<typeof webAddress>>),
    },
  ),
};

export type ContentKind = keyof typeof CONTENT;
export const CONTENT_KINDS = Object.keys(CONTENT) as ContentKind[];

export type WordsOf<Kind extends ContentKind> = InferType<(typeof CONTENT)[Kind]['words']>;
export type FactsOf<Kind extends ContentKind> = InferType<(typeof CONTENT)[Kind]['facts']>;

/** A whole entry, as its form holds it: facts, English words, `ru`, `pt` and `published`. */
export function contentSchema(name: ContentKind): AnyObjectSchema {
  const { words, facts } = CONTENT[name];
  return translatedSchema(words, object({ ...facts.fields, published: flag() }));
}
