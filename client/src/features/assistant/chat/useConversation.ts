import type { ChatMessage, ReplyDetails } from '@shared/chat';
import type { Problem } from '@shared/validation/problems';
import { useEffect, useRef, useState } from 'react';
import { useLanguage } from '../../../lib/paths';
import { streamReply } from './chat-api';

/** The server reads three, and the reply before them to tell a new warning from a repeated one. */
const EXCHANGES_SENT = 4;

export interface Exchange {
  question: string;
  reply: string;
  state: 'waiting' | 'done' | 'failed' | 'stopped';
  details?: ReplyDetails;
  refusal?: Problem;
}

interface Conversation {
  exchanges: Exchange[];
  isWaiting: boolean;
  ask: (question: string) => void;
  /** Asks the last question again, in its place. */
  retry: () => void;
}

/** Held in memory only, so a shared device keeps nothing. Closing the chat stops the reply. */
export function useConversation(isOpen: boolean): Conversation {
  const lang = useLanguage();
  const [exchanges, setExchanges] = useState<Exchange[]>([]);
  const pending = useRef<AbortController>(null);
  useEffect(() => () => pending.current?.abort(), [isOpen]);

  async function send(question: string, earlier: Exchange[]): Promise<void> {
    if (pending.current) return;
    const { signal } = (pending.current = new AbortController());
    let current: Exchange = { question, reply: '', state: 'waiting' };
    function update(changes: Partial<Exchange>): void {
      current = { ...current, ...changes };
      setExchanges([...earlier, current]);
    }
    update({});

    const messages = earlier
      .filter(({ state }) => state === 'done')
      .slice(-EXCHANGES_SENT)
      .flatMap((exchange): ChatMessage[] => [
        { role: 'user', content: exchange.question },
        { role: 'assistant', content: exchange.reply },
      ])
      .concat({ role: 'user', content: question });
    try {
      const end = await streamReply(
        { messages, lang },
        (text) => update({ reply: current.reply + text }),
        signal,
      );
      update('code' in end ? { state: 'failed', refusal: end } : { state: 'done', details: end });
    } catch {
      update({ state: signal.aborted ? 'stopped' : 'failed' });
    }
    pending.current = null;
  }

  const last = exchanges.at(-1);
  return {
    exchanges,
    isWaiting: last?.state === 'waiting',
    ask: (question) => void send(question, exchanges),
    retry: () => void (last && send(last.question, exchanges.slice(0, -1))),
  };
}
