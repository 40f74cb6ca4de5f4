import { RequestError } from '../../../platform/request-error';
import { InputError } from '../../../platform/validation';
import { MAX_MESSAGES, MAX_QUESTION_LENGTH, type ChatMessage } from '../../../shared/chat';
import { parseLanguage, type Language } from '../../../shared/languages';
import { cleanText } from '../../../shared/validation/fields';
import type { Question } from '../answering';

export interface Asked extends Question {
  /** Ours, oldest first, as the browser sends them back. A forged one can only earn a warning. */
  replies?: string[];
}

function isMessage(value: unknown): value is ChatMessage {
  const { role, content } = (value ?? {}) as Record<string, unknown>;
  return (role === 'user' || role === 'assistant') && typeof content === 'string';
}

/** `user_id` is never read: identity comes from the session. */
export function readQuestion(body: unknown, browserLanguage: Language): Asked {
  const { messages, lang } = (body ?? {}) as Record<string, unknown>;
  if (!Array.isArray(messages) || !messages.every(isMessage) || messages.at(-1)?.role !== 'user') {
    throw new RequestError(
      'BAD_USER_INPUT',
      'Send JSON with `messages`: a list of {role, content}, each role "user" or "assistant", the last "user".',
    );
  }

  const field = 'messages';
  if (messages.length > MAX_MESSAGES) {
    throw new InputError({ code: 'TOO_MANY_MESSAGES', field, limit: MAX_MESSAGES });
  }
  const history = messages
    .filter(({ role }) => role === 'user')
    .map(({ role, content }) => ({ role, content: cleanText(content) }));
  if (history.some(({ content }) => content.length > MAX_QUESTION_LENGTH)) {
    throw new InputError({ code: 'TOO_LONG', field, limit: MAX_QUESTION_LENGTH });
  }
  const message = history.pop()?.content;
  if (!message) throw new InputError({ code: 'REQUIRED', field });

  const asked = typeof lang === 'string' ? parseLanguage(lang) : undefined;
  const replies = messages.flatMap(({ role, content }) => (role === 'assistant' ? content : []));
  return { message, history, replies, fallbackLanguage: asked ?? browserLanguage };
}
