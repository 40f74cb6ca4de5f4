// Stands in for `virtual:messages`, with the same parts as the build.
import { join } from 'node:path';
import { LANGUAGES } from '@shared/languages';
import { splitMessages } from '../../build/message-parts';

export default Object.fromEntries(
  splitMessages(join(__dirname, '../../..'), LANGUAGES).map(({ name, messages }) => [
    name,
    async () => ({ default: messages }),
  ]),
);
