import { parseArgs, type ParseArgsConfig } from 'node:util';
import { readConfig, type Config, type Environment } from '../platform/config/config';
import { OperatorError } from '../platform/config/operator-error';
import { InputError } from '../platform/validation';

type Options = Record<string, unknown>;

interface Command {
  /** The words that name it, then its operands in capitals, then its options in brackets. */
  usage: string;
  summary: string;
  options?: ParseArgsConfig['options'];
  /** If given, it reads no other. */
  settings?: string[];
  run(config: Config, operands: string[], options: Options): Promise<void>;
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
    usage: 'variants check [--gene FILE]',
    summary: 'Check one name a line from standard input, and print one JSON object a line',
    options: { gene: { type: 'string' } },
    run: async (_config, _operands, options) =>
      (await import('./variants-check.js')).variantsCheck(options),
  },
  {
    usage: 'variants import FILE [--dry-run] [--json]',
    summary: 'Import a spreadsheet, a VCF, or a ClinVar, LOVD or gnomAD download',
    options: { 'dry-run': { type: 'boolean' }, json: { type: 'boolean' } },
    run: async (config, [file = ''], options) =>
      (await import('./variants-import.js')).variantsImport(config, file, options),
  },
  {
    usage: 'people import FILE [--dry-run] [--json]',
    summary: 'Invite the people in a spreadsheet, or in a Mailchimp or Google Contacts export',
    options: { 'dry-run': { type: 'boolean' }, json: { type: 'boolean' } },
    run: async (config, [file = ''], options) =>
      (await import('./people-import.js')).peopleImport(config, file, options),
  },
  {
    usage: 'watch run [--json]',
    summary: 'Check ClinVar, Europe PMC and ClinicalTrials.gov now, and propose what differs',
    options: { json: { type: 'boolean' } },
    run: async (config, _operands, options) =>
      (await import('./watch-run.js')).watchRun(config, options),
  },
  {
    usage: 'demo',
    summary: 'Serve a throwaway site of made-up families, to this computer alone',
    settings: ['PORT'],
    run: async (config) => (await import('./demo/index.js')).demo(config.port),
  },
  {
    usage: 'backup FILE [--encrypt]',
    summary: 'Write the database and the uploads to one file, whether or not the site is running',
    options: { encrypt: { type: 'boolean' } },
    run: async (config, [file = ''], options) =>
      (await import('./backup.js')).backup(config, file, options),
  },
  {
    usage: 'restore FILE [--check] [--retractions PATH]',
    summary:
      'Load a backup into an empty database and repeat later erasures, also from the old DATA_DIR or later backup at PATH; with --check, only say whether it is whole',
    options: { check: { type: 'boolean' }, retractions: { type: 'string', multiple: true } },
    run: async (config, [file = ''], options) =>
      (await import('./restore.js')).restore(config, file, options),
  },
  {
    usage: 'account remove-factors EMAIL',
    summary: 'Remove the second factors of someone who has lost them all',
    run: async (config, [email = '']) =>
      (await import('./remove-factors.js')).removeFactors(config, email),
  },
];

const wordsOf = ({ usage }: Command): string[] => usage.replace(/ \[.*/, '').split(' ');
const nameOf = (command: Command): string[] =>
  wordsOf(command).filter((word) => /^[a-z]/.test(word));

/** Null when the words do not fit the command's usage. */
function parse(command: Command, args: string[]): { operands: string[]; options: Options } | null {
  try {
    const { positionals, values } = parseArgs({
      args,
      options: command.options,
      allowPositionals: true,
    });
    if (positionals.length !== wordsOf(command).length) return null;
    return { operands: positionals.slice(nameOf(command).length), options: values };
  } catch {
    return null;
  }
}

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
  const parsed = command && parse(command, words);
  if (!parsed) {
    console.error(`Usage: kcnv2-site ${command?.usage ?? 'COMMAND (see kcnv2-site --help)'}`);
    return 2;
  }

  try {
    const own =
      command.settings &&
      Object.fromEntries(command.settings.map((name) => [name, environment[name]]));
    await command.run(readConfig(own ?? environment), parsed.operands, parsed.options);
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
