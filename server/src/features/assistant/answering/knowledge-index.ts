import { tokenize } from '../../../platform/language';
import type { Warning } from '../../../shared/chat';
import { LANGUAGES, type Language } from '../../../shared/languages';
import { changesSubject } from './follow-up';
import { detectLanguage } from './language';
import { Reader } from './reader';
import type { AnswerResult, KnownAnswer, Question } from './types';
import { VOCABULARY } from './vocabulary';
import { addWarnings, findAlarm, type Alarm } from './warnings';

/** Earlier messages are untrusted, so the work spent on them is bounded. */
export const EARLIER_MESSAGES = 3;
const EARLIER_LENGTH = 500;

/** Follows a conversation: its language, and any emergency in it. Build it again after an edit. */
export class KnowledgeIndex {
  readonly readers: Record<Language, Reader>;

  constructor(entries: readonly KnownAnswer[]) {
    const readers = LANGUAGES.map((language) => [language, new Reader(entries, language)]);
    this.readers = Object.fromEntries(readers) as Record<Language, Reader>;
  }

  answer({ message, history = [], alarms = [], fallbackLanguage }: Question): AnswerResult {
    const turns = history
      .filter(({ role }) => role === 'user')
      .slice(-EARLIER_MESSAGES)
      .map(({ content }) => content);
    const earlier = turns.map((text) => text.slice(-EARLIER_LENGTH)).reverse();
    const language = this.languageOf([message, ...earlier]) ?? fallbackLanguage;
    const reader = this.readers[language];
    const raised = addWarnings(this.raisedIn(turns), alarms);
    // After an emergency a message is read alone: mixed with it, its words suggest other ones.
    const context = raised.length > 0 ? [] : earlier;
    const { warnings, isUrgent } = this.alarmIn(message, context[0]);
    const result = reader.read(message, context);
    const urgent = (shown: Warning[]): AnswerResult => ({
      ...reader.blank,
      kind: 'urgent',
      warnings: shown,
    });

    // What she tells now comes first, but the earlier first aid keeps its place beside it.
    if (isUrgent && !result.isOwnQuestion) {
      return urgent(addWarnings(warnings.slice(0, 1), [...raised, ...warnings]));
    }
    // A question of ours that she has only tapped gives no ground for suspicion.
    const isTapped = result.isOwnQuestion && !isUrgent;
    if (raised.length === 0) return isTapped ? result : { ...result, warnings };

    const reminder = { warnings: raised, isReminder: true };
    const isNew = changesSubject(message, reader.retrieve(message), language);
    if (isNew || (result.isOwnQuestion && !isAboutEmergency(message, language))) {
      return { ...result, ...reminder };
    }
    const thanks =
      !message.includes('?') && VOCABULARY[language].thanks.occursIn(tokenize(message, language));
    if (!thanks) return urgent(raised);
    return { ...reader.blank, kind: 'answer', smallTalk: 'thanks', ...reminder };
  }

  private languageOf(messages: string[]): Language | undefined {
    const usesWord = (word: string, language: Language): boolean =>
      this.readers[language].usesWord(word);
    return messages.map((text) => detectLanguage(text, usesWord)).find(Boolean);
  }

  private alarmIn(message: string, previous: string | undefined): Alarm {
    const language = this.languageOf([message]);
    return findAlarm(message, language ? [language] : LANGUAGES, previous);
  }

  /** The emergencies that these messages, oldest first, told of. Each is read whole. */
  private raisedIn(turns: string[]): Warning[] {
    return turns.reduce<Warning[]>((raised, text, at) => {
      const previous = raised.length === 0 ? turns[at - 1] : undefined;
      const alarm = this.alarmIn(text, previous);
      return alarm.isUrgent ? addWarnings(raised, alarm.warnings) : raised;
    }, []);
  }
}

const isAboutEmergency = (message: string, language: Language): boolean =>
  VOCABULARY[language].aboutEmergency.occursIn(tokenize(message, language));
