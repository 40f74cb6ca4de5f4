import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { makeCertificate } from './certificate';

const PASSWORD = 'p@ss/word';

function refusal(reply) {
  if (!reply) return undefined;
  return Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
}

/** A real SMTP server on loopback which, as a provider does, wants STARTTLS and a login. */
export class MailServer {
  port = 0;

  constructor(private readonly options = {}) {
    this.forget();
  }

  forget() {
    /** Functions `login`, `sender`, `recipient` and `content`, which may return a reply like `550 No`. */
    this.refuses = {};
    this.logins = 0;
    /** Every recipient that was named, every mail that was sent whole, and those accepted. */
    this.asked = [];
    this.offered = [];
    this.received = [];
  }

  get url() {
    const login = `site:${encodeURIComponent(PASSWORD)}`;
    const ca = encodeURIComponent(this.certificate.cert);
    return `smtp://${login}@127.0.0.1:${this.port}?tls.ca=${ca}`;
  }

  get recipients() {
    return this.received.map(({ recipient }) => recipient);
  }

  /** After a stop it takes the same port. */
  async start() {
    this.certificate ??= await makeCertificate();
    this.smtp = new SMTPServer({
      ...this.certificate,
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ username, password }, _session, done) => {
        this.logins++;
        const reply = password === PASSWORD ? this.refuses.login?.() : '535 Wrong password';
        done(refusal(reply), { user: username });
      },
      onMailFrom: (_sender, _session, done) => done(refusal(this.refuses.sender?.())),
      onRcptTo: ({ address }, _session, done) => {
        this.asked.push(address);
        done(refusal(this.refuses.recipient?.(address)));
      },
      onData: async (stream, { envelope, secure, hostNameAppearsAs: greeting }, done) => {
        const recipient = envelope.rcptTo[0].address;
        const mail = { ...(await simpleParser(stream)), recipient, secure, greeting };
        this.offered.push(mail);
        const reply = this.refuses.content?.(mail);
        if (!reply) this.received.push(mail);
        done(refusal(reply));
      },
      ...this.options,
    });
    // A client that distrusts the certificate hangs up.
    this.smtp.on('error', () => {});
    await once(this.smtp.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.smtp.server.address().port;
    return this;
  }

  hangUp() {
    for (const connection of this.smtp.connections) connection.close();
  }

  stop() {
    return new Promise((resolve) => this.smtp.close(resolve));
  }
}
