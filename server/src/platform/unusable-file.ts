import type { Language } from '../shared/languages';
import { translate, type MessageValues } from './messages';
import { InputError } from './validation';

/** A whole file is refused. Its message names the cause, which the code alone does not. */
export class UnusableFile extends InputError {
  constructor(
    private readonly id: string,
    private readonly values?: MessageValues,
  ) {
    super({ code: 'FILE_UNUSABLE', field: 'file' });
  }

  say(language: Language): string {
    return translate(language, this.id, this.values);
  }

  override inLanguage(language: Language): ReturnType<InputError['inLanguage']> {
    return this.problems.map((problem) => ({ ...problem, message: this.say(language) }));
  }
}
