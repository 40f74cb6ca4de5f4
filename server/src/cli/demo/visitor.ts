import type { Language } from '../../shared/languages';

/** One made-up person. She uses the site as a browser does, so the demo holds only what a real site can. */
export class Visitor {
  private cookie = '';

  constructor(
    private readonly origin: string,
    private readonly language: Language = 'en',
  ) {}

  async post(path: string, body: object): Promise<string> {
    const { origin, cookie, language } = this;
    const headers = {
      origin,
      cookie,
      'accept-language': language,
      'content-type': 'application/json',
    };
    const response = await fetch(origin + path, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    return response.text();
  }

  /** The value of the operation's one field. */
  async ask<Result>(query: string, variables: object = {}): Promise<Result> {
    const reply = await this.post('/graphql', { query, variables });
    const { data, errors } = JSON.parse(reply) as {
      data?: Record<string, Result>;
      errors?: unknown;
    };
    if (errors || reply.includes('"userErrors":[{'))
      throw new Error(`The demo was refused: ${reply}`);
    return Object.values(data!)[0]!;
  }

  /** Each argument is given as its GraphQL type and its value. */
  change<Result>(
    name: string,
    args: Record<string, [type: string, value: unknown]>,
    selection = '',
  ): Promise<Result> {
    const given = Object.entries(args);
    const declared = given.map(([arg, [type]]) => `$${arg}: ${type}`).join();
    const passed = given.map(([arg]) => `${arg}: $${arg}`).join();
    const variables = Object.fromEntries(given.map(([arg, [, value]]) => [arg, value]));
    return this.ask(
      `mutation ${declared && `(${declared})`} { ${name}${passed && `(${passed})`} { ${selection} userErrors { code field } } }`,
      variables,
    );
  }
}
