import { MUTATION_TYPES } from '../../../shared/validation/gene-variant';
import { typeOf } from './words';

// The screens' labels are read too, and may be reworded. People's files keep the old words.
const WORDS_IN_USE = {
  DELETION: ['Deletion', 'Делеция', 'Deleção'],
  DELINS: ['Deletion-insertion', 'Делеция со вставкой', 'Deleção-inserção'],
  DUPLICATION: ['Duplication', 'Дупликация', 'Duplicação'],
  FRAMESHIFT: ['Frameshift', 'Сдвиг рамки', 'Frameshift'],
  INSERTION: ['Insertion', 'Инсерция', 'Inserção'],
  MISSENSE: ['Missense', 'Миссенс', 'Missense'],
  NONSENSE: ['Nonsense', 'Нонсенс', 'Nonsense'],
  NON_CODING: ['Non-coding', 'Некодирующая', 'Não codificante'],
  OTHER: ['Other', 'Другая', 'Outra'],
  SPLICE_SITE: ['Splice site', 'Сайт сплайсинга', 'Sítio de splicing'],
  SYNONYMOUS: ['Synonymous', 'Синонимичная', 'Sinônima'],
};

it.each(MUTATION_TYPES)('reads %s by the words that the screens have used', (type) => {
  expect(WORDS_IN_USE[type].map(typeOf)).toEqual([type, type, type]);
});
