import { createTestApp } from './test-app';

export const codeIn = ({ body }) => /^\d{6}$/m.exec(body)?.[0];

/** A site that takes itself to have a mail server. Its mail still goes to `takeMail`. */
export function createMailingSite() {
  const site = createTestApp();
  beforeEach(() => {
    site.config.smtpUrl = 'smtp://127.0.0.1:1';
    site.afterTest(() => (site.config.smtpUrl = undefined));
  });
  return site;
}
