import { hash } from 'node:crypto';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Config } from '../config/config';
import type { Frontend } from './frontend';

export function securityHeaders(config: Config, frontend: Frontend | undefined): RequestHandler {
  const { isDevelopment, inlineScript } = frontend ?? {};
  const inline = inlineScript ? [`'sha256-${hash('sha256', inlineScript, 'base64')}'`] : [];
  const forDocuments = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Vite reloads through an inline script and a socket on a port of its own.
        scriptSrc: isDevelopment ? ["'self'", "'unsafe-inline'"] : ["'self'", ...inline],
        connectSrc: isDevelopment ? ["'self'", 'ws:'] : ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"], // Emotion writes <style> elements.
        imgSrc: ["'self'", 'data:'],
        fontSrc: ["'self'", 'data:'],
        workerSrc: ["'self'", 'blob:'], // The explorer's editor.
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // Other sites must not learn that a visitor came from here.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: config.publicUrl?.startsWith('https:')
      ? { includeSubDomains: false }
      : false,
  });
  // A page loads dozens of scripts, and of all these headers a browser heeds only this one there.
  const forScripts = helmet.xContentTypeOptions();
  return (request, response, next) =>
    (/^\/assets\/[\w.-]+\.js$/.test(request.path) && !request.path.includes('worker')
      ? forScripts
      : forDocuments)(request, response, next);
}
