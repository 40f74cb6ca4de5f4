import { readConfig, type Config, type Environment } from '../platform/config/config';
import { OperatorError } from '../platform/config/operator-error';
import { InputError } from '../platform/validation';

interface Command {
  /** The words that name it, then its operands in capitals. */
  usage: string;
  summary: string;
  run(config: Config, operands: string[]): Promise<void>;
}

// Each is loaded when it is run, so that `--help` and a mistyped setting answer at once.
const COMMANDS: Command[] = [
  {
    usage: 'serve',
    summary: 'Migrate the database, load the starter content once, and serve the site',
    run: async (config) => (await import('./serve.js')).serve(config),
  },
  {
    usage: 'admin create EMAIL',
    summary: 'Create or promote an admin; the password comes from a prompt or standard input',
    run: async (config, [email = '']) =>
      (await import('./admin-create.js')).adminCreate(config, email),
  },
  {
    usage: 'account remove-factors EMAIL',
    summary: 'Remove the second factors of someone who has lost them all',
    run: async (config, [email = '']) =>
      (await import('./remove-factors.js')).removeFactors(config, email),
  },
];

const nameOf = ({ usage }: Command): string[] =>
  usage.split(' ').filter((word) => /^[a-z]/.test(word));

function help(): string {
  const commands = COMMANDS.map(({ usage, summary }) => `  ${usage}\n      ${summary}`);
  return ['Usage: kcnv2-site COMMAND', '', ...commands].join('\n');
}

/** Returns the exit code: 1 for a failure, 2 for a command that was not understood. */
export async function runCommand(words: string[], environment: Environment): Promise<number> {
  if (words.length === 0 || words.includes('--help') || words.includes('-h')) {
    console.log(help());
    return words.length === 0 ? 2 : 0;
  }

  const command = COMMANDS.find((known) => nameOf(known).every((word, at) => words[at] === word));
  if (words.length !== command?.usage.split(' ').length) {
    console.error(`Usage: kcnv2-site ${command?.usage ?? 'COMMAND (see kcnv2-site --help)'}`);
    return 2;
  }

  try {
    await command.run(readConfig(environment), words.slice(nameOf(command).length));
    return 0;
  } catch (error) {
    console.error(explain(error));
    return 1;
  }
}

function explain(error: unknown): unknown {
  if (error instanceof OperatorError) return `kcnv2-site: ${error.message}`;
  if (!(error instanceof InputError)) return error;
  const [problem] = error.inLanguage('en');
  return `kcnv2-site: ${problem?.field ?? 'input'}: ${problem?.message}`;
}
