import { getNamedType, isLeafType } from 'graphql';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { until } from './until';

let browsers = 0;

/** A payload's mistakes as `field: CODE`, or a bare `CODE` for one about no field. */
export function problems({ userErrors }) {
  return userErrors.map(({ field, code }) => (field ? `${field}: ${code}` : code));
}

export function operationsOf(schema) {
  return ['query', 'mutation', 'subscription'].flatMap((kind) =>
    Object.values(schema.getRootType(kind).getFields()).map((field) => ({ kind, ...field })),
  );
}

/** One person's browser: its own cookies, language and network address. */
export class Browser {
  cookies = new Map();
  /** Set when it has signed up. */
  id;
  email;

  constructor(
    private readonly site,
    { language = 'en', address = `10.0.${++browsers >> 8}.${browsers & 255}`, headers = {} } = {},
  ) {
    this.address = address;
    this.headers = { 'accept-language': language, 'x-forwarded-for': address, ...headers };
  }

  /** This browser, with its cookies, sending an Idempotency-Key. */
  withKey(key) {
    return Object.assign(Object.create(this), {
      headers: { ...this.headers, 'idempotency-key': key },
    });
  }

  async fetch(path, { headers, ...options } = {}) {
    const response = await fetch(this.site.url + path, {
      redirect: 'manual',
      headers: { ...this.allHeaders(), ...headers },
      ...options,
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^(.*?)=([^;]*)/.exec(cookie);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
      this.lastSetCookie = cookie;
    }
    return response;
  }

  /** Sends a GraphQL document, and returns `{ status, data, errors }`. */
  async graphql(query, variables = {}) {
    const response = await this.fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** Runs one operation by name. A mutation's `userErrors` are always selected. */
  attempt(name, args = {}, selection = '') {
    const operation = operationsOf(this.site.app.schema).find((known) => known.name === name);
    const given = operation.args.filter((arg) => arg.name in args);
    const list = (write) => (given.length > 0 ? `(${given.map(write).join(', ')})` : '');
    const always = operation.kind === 'mutation' ? 'userErrors { code field message limit }' : '';
    const fields = isLeafType(getNamedType(operation.type))
      ? ''
      : `{ ${always + selection || '__typename'} }`;
    return this.graphql(
      `${operation.kind} ${list((arg) => `$${arg.name}: ${arg.type}`)} {
        ${name}${list((arg) => `${arg.name}: $${arg.name}`)} ${fields}
      }`,
      args,
    );
  }

  /** As `attempt`, but returns the operation's value, and throws `CODE: message` on `errors`. */
  async call(name, args = {}, selection = '') {
    const { data, errors } = await this.attempt(name, args, selection);
    if (errors) throw new Error(`${errors[0].extensions?.code}: ${errors[0].message}`);
    return data[name];
  }

  /** Calls a mutation, and returns only its `problems`. */
  async problems(name, args = {}) {
    return problems(await this.call(name, args));
  }

  /** A graphql-ws client with this browser's present cookies. It is closed after the test. */
  socket() {
    const headers = this.allHeaders();
    const client = createClient({
      url: `${this.site.url.replace('http', 'ws')}/graphql`,
      retryAttempts: 0,
      webSocketImpl: class extends WebSocket {
        constructor(url, protocol) {
          super(url, protocol, { headers });
        }
      },
    });
    this.site.afterTest(() => client.dispose());
    return client;
  }

  /**
   * Returns once the server is listening, or has refused. Then `next()` gives each event as
   * `{ topic, id }`, an error as `{ error: CODE }`, and the end as `{ ended: true }`.
   */
  async subscribe(name, socket = this.socket()) {
    await this.site.eventsDelivered();
    const received = [];
    const listeners = this.site.listenersAdded;
    const failure = (errors) => ({ error: errors[0]?.extensions?.code ?? errors });
    socket.subscribe(
      { query: `subscription { ${name} { topic id } }` },
      {
        next: ({ data, errors }) => received.push(errors ? failure(errors) : data[name]),
        error: (errors) => received.push(failure(errors)),
        complete: () => received.push({ ended: true }),
      },
    );
    await until(() => this.site.listenersAdded > listeners || received.length > 0);
    return { received, next: () => until(() => received.shift()) };
  }

  allHeaders() {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    return { origin: this.site.url, ...(cookie && { cookie }), ...this.headers };
  }
}
