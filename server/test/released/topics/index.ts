import * as accounts from './accounts';
import * as assistant from './assistant';
import * as content from './content';
import * as mail from './mail';
import * as people from './people';
import * as resources from './resources';
import * as studies from './studies';
import * as variants from './variants';

/**
 * A topic exports:
 * - `readings`, which ask through today's API what the release was asked, and give it in that shape;
 * - `changes`, if a reading is meant to differ now: each edits the release's answer, and says why;
 * - `afterwards`, with tests of going on working with the old records.
 */
export const TOPICS = { accounts, people, studies, content, assistant, resources, variants, mail };
