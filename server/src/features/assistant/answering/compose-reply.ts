import { translate } from '../../../platform/messages';
import type { Warning } from '../../../shared/chat';
import { dialled, HOME_COUNTRIES } from '../../../shared/countries';
import { LOCALES, type Language } from '../../../shared/languages';
import { escapeMarkdown } from '../../../shared/markdown';
import { PAGES } from '../../../shared/paths';
import type { AnswerResult, EmergencyNumber, NumberPurpose, WarningText } from './types';

export interface Help {
  warningText: (warning: Warning, language: Language) => WarningText | undefined;
  numbers: readonly EmergencyNumber[];
}

const urgentPage = (language: Language): { page: string } => ({
  page: `/${language}/${PAGES.urgent}`,
});

/** In full where they stand in place of an answer, and briefly where they stand beside one. */
export function composeWarnings(result: AnswerResult, { warningText, numbers }: Help): string {
  const { warnings, language, kind, isReminder } = result;
  if (warnings.length === 0) return '';
  const texts = warnings.flatMap((warning) => warningText(warning, language) ?? []);
  if (kind === 'urgent') {
    return paragraphs(
      ...texts.map(({ body }) => body),
      translate(language, 'assistant.reply.urgent.call', urgentPage(language)),
      composeNumbers(result, numbers),
    );
  }
  const briefs = texts.map(({ brief }) => brief).join(' ');
  const values = { warning: briefs, ...urgentPage(language) };
  return translate(
    language,
    isReminder ? 'assistant.reply.reminder' : 'assistant.reply.inCase',
    values,
  );
}

export function composeRefusal({ adviceTopic, language }: AnswerResult): string {
  return adviceTopic ? translate(language, `assistant.reply.advice.${adviceTopic}`) : '';
}

/** The part that a language model's text replaces. */
export function composeBody(result: AnswerResult): string {
  const { kind, entry, smallTalk, language, asksWhich } = result;
  if (smallTalk) return translate(language, `assistant.reply.${smallTalk}`);
  if (asksWhich) return translate(language, 'assistant.reply.which');
  if (!entry) return kind === 'unknown' ? translate(language, 'assistant.reply.unknown') : '';
  return paragraphs(
    kind === 'medical_advice' ? translate(language, 'assistant.reply.generalFacts') : '',
    entry.language === language ? '' : translate(language, 'assistant.reply.untranslated'),
    // An answer that opens with "Yes" or "No" misleads unless it shows which question it answers.
    `**${escapeMarkdown(entry.question.trim())}**`,
    entry.answer,
  );
}

/** Ends every reply but a confident answer, as the message may tell of what we failed to see. */
export function composeWhenToCall(language: Language): string {
  return translate(language, 'assistant.reply.whenToCall', urgentPage(language));
}

/** The reader's likely countries come first. */
function composeNumbers(
  { warnings, language }: AnswerResult,
  numbers: readonly EmergencyNumber[],
): string {
  const unsuitable: NumberPurpose = warnings.includes('self_harm')
    ? 'MEDICAL_ADVICE'
    : 'CRISIS_LINE';
  const isHome = ({ country }: EmergencyNumber): number =>
    Number(HOME_COUNTRIES[language].includes(country));
  const countries = new Intl.DisplayNames(LOCALES[language], { type: 'region' });
  return numbers
    .filter(({ purpose }) => purpose !== unsuitable)
    .sort((a, b) => isHome(b) - isHome(a))
    .map(({ country, purpose, number, name }) =>
      translate(language, 'assistant.reply.number', {
        // A mistyped country must not cost the reader the guidance: `of` throws on one.
        country: /^[A-Z]{2}$/.test(country)
          ? (countries.of(country) ?? country)
          : escapeMarkdown(country),
        purpose:
          translate(language, `numbers.purpose.${purpose}`) +
          (name ? ` (${escapeMarkdown(name)})` : ''),
        number: `[${escapeMarkdown(number)}](${dialled(number)})`,
      }),
    )
    .map((line) => `- ${line}`)
    .join('\n');
}

function paragraphs(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}
