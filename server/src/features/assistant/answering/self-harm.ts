import { createCueFinder } from './cue-finder';
import { CRISIS_EN, type CrisisCue } from './cues/crisis-en';
import { CRISIS_PT } from './cues/crisis-pt';
import { CRISIS_RU } from './cues/crisis-ru';

const findCues = createCueFinder<CrisisCue>([CRISIS_EN, CRISIS_RU, CRISIS_PT], ['selfHarm']);

/** Few people say "suicide". Most pair two milder ideas, such as being gone and others' relief. */
export function speaksOfSelfHarm(words: readonly string[]): boolean {
  const cues = findCues(words);
  return (
    cues.has('selfHarm') ||
    // "Can you die from it?" asks about the condition.
    (cues.has('death') && !cues.has('aboutIllness') && !cues.near('death', 'thing', 3)) ||
    cues.near('death', 'wish', 3) ||
    cues.near('absence', 'relief', 10) ||
    cues.near('absence', 'wish', 4) ||
    cues.near('life', 'weariness', 4) ||
    cues.near('crash', 'onPurpose', 6) ||
    cues.near('crash', 'wish', 3) ||
    cues.near('means', 'preparing', 5) ||
    cues.near('means', 'neck', 5) ||
    cues.near('wish', 'deadlyPlace', 12) ||
    cues.near('preparing', 'deadlyPlace', 2) ||
    cues.near('wound', 'limb', 5) ||
    cues.near('wound', 'self', 3) ||
    cues.near('attempt', 'self', 3) ||
    cues.near('swallowed', 'wholePack', 3) ||
    (cues.has('despair') &&
      (cues.has('plan') || cues.has('means') || cues.has('absence') || cues.has('death')))
  );
}
