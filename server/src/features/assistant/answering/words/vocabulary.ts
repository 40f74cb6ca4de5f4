import { PhraseList, splitList } from '../phrase-list';
import { fold } from '../spelling';

/** One language's word lists, as they are written in its file. */
export interface WordLists {
  /** `short=written out`, separated by commas. */
  abbreviations: string;
  /** Grammar and politeness: never searched. */
  stopWords: string;
  /** Everyday words: they help choose between entries, but cannot make or spoil a match. */
  everydayWords: string;
  /** Words that point to an entry but are as common elsewhere, so they need other support. */
  ambiguousWords: string;
  /** Words that tell a story and name no subject. They are ignored unless an entry uses them. */
  chatter: string;
  /** Endings of verbs and adverbs, which are ignored in the same way. */
  verbShapes: string;
  /** Words that show the message is about eyes, genes or this condition. */
  onTopic: string;
  /** Each key is searched in place of the phrases listed for it, in entries and questions alike. */
  synonyms: Record<string, string>;
  /** Other diseases and subjects. Only an entry that names one may answer a question about it. */
  otherSubjects: string;
  /** Other subjects that are as often the story behind a question, where they do no harm. */
  asides: string;
  /** Shapes of illnesses' names. A word that fits and is in no entry is another subject. */
  illnessNames: string;
  greetings: string;
  thanks: string;
  /** Openings that lean on the previous question. */
  followUps: string;
  /** Words that point at something or someone in an earlier message. */
  backReferences: string;
  /** Words that add a second variant to the one before. */
  additions: string;
  /** "Is it harmful?" can be asked of anything, so these name no subject by themselves. */
  verdicts: string;
  /** Words that ask about a variant itself, which is the library's to answer. */
  aboutVariant: string;
  /** Subjects that no question about an emergency has. */
  calmSubjects: string;
  /** What to look up for the questions offered after a variant. */
  afterVariant: string[];
  /** What to look up when personal advice is declined and the question itself finds nothing. */
  generalQuestions: { forecast: string; remedy: string };
}

export interface Vocabulary {
  abbreviations: Map<string, string[]>;
  stopWords: Set<string>;
  everydayWords: Set<string>;
  ambiguousWords: Set<string>;
  chatter: Set<string>;
  verbShapes: PhraseList;
  onTopic: PhraseList;
  synonyms: [word: string, phrases: PhraseList][];
  otherSubjects: PhraseList;
  asides: PhraseList;
  illnessNames: PhraseList;
  greetings: PhraseList;
  thanks: PhraseList;
  followUps: PhraseList;
  backReferences: PhraseList;
  additions: PhraseList;
  verdicts: PhraseList;
  aboutVariant: PhraseList;
  calmSubjects: PhraseList;
  afterVariant: string[];
  generalQuestions: WordLists['generalQuestions'];
}

export function readVocabulary(lists: WordLists): Vocabulary {
  const wordSet = (list: string): Set<string> => new Set(fold(list).trim().split(/\s+/));
  return {
    abbreviations: new Map(
      splitList(lists.abbreviations).map((pair) => {
        const [short = '', long = ''] = pair.split('=');
        return [short, long.split(' ')];
      }),
    ),
    stopWords: wordSet(lists.stopWords),
    everydayWords: wordSet(lists.everydayWords),
    ambiguousWords: wordSet(lists.ambiguousWords),
    chatter: wordSet(lists.chatter),
    verbShapes: new PhraseList(lists.verbShapes),
    onTopic: new PhraseList(lists.onTopic),
    synonyms: Object.entries(lists.synonyms).map(([word, phrases]) => [
      fold(word),
      new PhraseList(phrases),
    ]),
    otherSubjects: new PhraseList(lists.otherSubjects),
    asides: new PhraseList(lists.asides),
    illnessNames: new PhraseList(lists.illnessNames),
    greetings: new PhraseList(lists.greetings),
    thanks: new PhraseList(lists.thanks),
    followUps: new PhraseList(lists.followUps),
    backReferences: new PhraseList(lists.backReferences),
    additions: new PhraseList(lists.additions),
    verdicts: new PhraseList(lists.verdicts),
    aboutVariant: new PhraseList(lists.aboutVariant),
    calmSubjects: new PhraseList(lists.calmSubjects),
    afterVariant: lists.afterVariant,
    generalQuestions: lists.generalQuestions,
  };
}
