import Button from '@mui/material/Button';
import { Pause, Volume2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { passagesOf, voiceFor, type Passage } from './speech';
import { SCREEN_ONLY } from './theme/measures';
import { useToast } from './Toasts';
import { useHydrated } from './useHydrated';
import { useText } from './useText';

const canSpeak = (): boolean => 'speechSynthesis' in window;

function ListenToPage(): ReactNode {
  const t = useText();
  const toast = useToast();
  const hydrated = useHydrated();
  const [isSpeaking, setSpeaking] = useState(false);
  /** What is left to read, from the sentence being read. */
  const left = useRef<Passage[]>([]);
  const current = useRef<SpeechSynthesisUtterance>(null);

  // Not the browser's own pause, which on Android loses the place.
  function silence(): void {
    if (!current.current) return;
    current.current = null;
    speechSynthesis.cancel();
  }

  useEffect(() => {
    // A browser starts to load its voices only when first asked.
    if (canSpeak()) speechSynthesis.getVoices();
    window.addEventListener('pagehide', silence);
    return () => {
      window.removeEventListener('pagehide', silence);
      silence();
    };
  }, []);

  function stop(hasFailed = false): void {
    silence();
    setSpeaking(false);
    if (hasFailed) toast.error(t('listen.noVoice'));
  }

  function speakNext(): void {
    const [passage] = left.current;
    if (!passage) return stop();
    const utterance = new SpeechSynthesisUtterance(passage.text);
    utterance.lang = passage.lang;
    utterance.voice = voiceFor(passage.lang) ?? null;
    utterance.onend = () => {
      if (current.current !== utterance) return;
      left.current.shift();
      speakNext();
    };
    utterance.onerror = ({ error }) => {
      if (current.current === utterance) stop(error !== 'interrupted' && error !== 'canceled');
    };
    current.current = utterance;
    speechSynthesis.speak(utterance);
  }

  function start(): void {
    if (!canSpeak() || voiceFor(document.documentElement.lang) === null) return stop(true);
    if (left.current.length === 0) {
      const passages = passagesOf(document.querySelector('main')!);
      left.current = passages.filter(({ lang }) => voiceFor(lang) !== null);
    }
    setSpeaking(true);
    speakNext();
  }

  return (
    <Button
      size="small"
      onClick={() => (isSpeaking ? stop() : start())}
      data-testid="listen"
      // It keeps its place until it works, so that nothing moves when the script comes.
      sx={{ visibility: hydrated ? 'visible' : 'hidden', ...SCREEN_ONLY }}
    >
      {isSpeaking ? <Pause /> : <Volume2 />}
      {t(isSpeaking ? 'listen.pause' : 'listen.start')}
    </Button>
  );
}

/** Reads the page aloud. Another page, language or country starts afresh. */
export function Listen(): ReactNode {
  const { pathname, search } = useLocation();
  return <ListenToPage key={pathname + search} />;
}
