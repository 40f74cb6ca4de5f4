import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, which notes whom each mail was for. It keeps its port. */
export class MailServer {
  recipients = [];
  port = 0;

  get url() {
    return `smtp://127.0.0.1:${this.port}`;
  }

  async start() {
    this.smtp = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      onData: (stream, { envelope }, done) =>
        stream.resume().once('end', () => {
          this.recipients.push(...envelope.rcptTo.map(({ address }) => address));
          done();
        }),
    });
    await once(this.smtp.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.smtp.server.address().port;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.smtp.close(resolve));
  }
}
