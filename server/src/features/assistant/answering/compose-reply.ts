import { LOCALES, type Language } from '../../../shared/languages';
import type { AnswerResult, EmergencyNumber, NumberPurpose, Source, Translate } from './types';
import { URGENT_SOURCES } from './urgent-sources';

export interface Reply {
  /** Empty unless the message is urgent. With a language model, send it before the model's text. */
  urgentGuidance: string;
  /** Empty unless personal advice is declined. It too goes before a model's text. */
  adviceRefusal: string;
  /** The rest of the reply, which a language model's text replaces. */
  body: string;
  /** The whole reply. Sources are not in it. */
  markdown: string;
  sources: Source[];
}

type Say = (id: string, values?: Record<string, string>) => string;

/** Whose numbers come first for a reader of each language. */
const HOME_COUNTRIES: Record<Language, string[]> = { en: ['US', 'GB'], ru: ['RU'], pt: ['BR'] };

export function composeReply(
  result: AnswerResult,
  numbers: readonly EmergencyNumber[],
  translate: Translate,
): Reply {
  const say: Say = (id, values) => translate(result.language, id, values);
  const urgentGuidance = result.kind === 'urgent' ? composeUrgent(result, numbers, say) : '';
  const adviceRefusal = result.adviceTopic
    ? say(`assistant.reply.advice.${result.adviceTopic}`)
    : '';
  const body = composeBody(result, say);
  const urgentSources = result.urgentTopics.flatMap((topic) => URGENT_SOURCES[topic]);
  return {
    urgentGuidance,
    adviceRefusal,
    body,
    markdown: paragraphs(urgentGuidance, adviceRefusal, body),
    sources: [...new Set([...urgentSources, ...(result.entry?.sources ?? [])])],
  };
}

function composeBody({ kind, entry, smallTalk, language }: AnswerResult, say: Say): string {
  if (smallTalk) return say(`assistant.reply.${smallTalk}`);
  if (!entry) return kind === 'unknown' ? say('assistant.reply.unknown') : '';
  return paragraphs(
    kind === 'medical_advice' ? say('assistant.reply.generalFacts') : '',
    entry.language === language ? '' : say('assistant.reply.untranslated'),
    // An answer that opens with "Yes" or "No" misleads unless it shows which question it answers.
    `**${escapeMarkdown(entry.question.trim())}**`,
    entry.answer,
  );
}

function composeUrgent(
  { urgentTopics, language }: AnswerResult,
  numbers: readonly EmergencyNumber[],
  say: Say,
): string {
  const isCrisis = urgentTopics.includes('selfHarm');
  const unsuitable: NumberPurpose = isCrisis ? 'MEDICAL_ADVICE' : 'CRISIS_LINE';
  const isHome = ({ country }: EmergencyNumber): number =>
    Number(HOME_COUNTRIES[language].includes(country));
  const countries = new Intl.DisplayNames(LOCALES[language], { type: 'region' });
  const lines = numbers
    .filter(({ purpose }) => purpose !== unsuitable)
    .sort((a, b) => isHome(b) - isHome(a))
    .map(({ country, purpose, number, name }) =>
      say('assistant.reply.number', {
        // A mistyped country must not cost the reader the guidance: `of` throws on one.
        country: /^[A-Z]{2}$/.test(country)
          ? (countries.of(country) ?? country)
          : escapeMarkdown(country),
        purpose:
          say(`assistant.reply.purpose.${purpose}`) + (name ? ` (${escapeMarkdown(name)})` : ''),
        number: escapeMarkdown(number),
      }),
    );
  return paragraphs(
    ...urgentTopics.map((topic) => say(`assistant.reply.urgent.${topic}`)),
    say('assistant.reply.urgent.call'),
    lines.map((line) => `- ${line}`).join('\n'),
  );
}

function paragraphs(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>]/g, '\\$&');
}
