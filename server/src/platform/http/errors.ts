import type { ErrorRequestHandler } from 'express';
import { DEFAULT_LANGUAGE, pickLanguage } from '../../shared/languages';
import type { Log } from '../log';
import { translate } from '../messages';
import { HTTP_STATUSES, RequestError } from '../request-error';
import { InputError } from '../validation';

const INPUT_STATUSES: Record<string, number> = { FILE_TOO_LARGE: 413, TOO_MANY_ATTEMPTS: 429 };

/** Answers in the shapes that GraphQL uses: `userErrors` for mistakes, `errors` for the rest. */
export function errorHandler(log: Log): ErrorRequestHandler {
  return (error: Error & { status?: number }, request, response, next) => {
    if (response.headersSent) return next(error);
    // A route may already have described what it meant to send.
    response.set('Cache-Control', 'no-store').removeHeader('ETag');
    const language =
      pickLanguage([request.path.split('/')[1], ...request.acceptsLanguages()]) ?? DEFAULT_LANGUAGE;
    const refuse = (status: number, code: string, message: string): void =>
      void response.status(status).json({ errors: [{ message, extensions: { code } }] });

    if (error instanceof InputError) {
      const status = INPUT_STATUSES[error.problems[0]?.code ?? ''] ?? 400;
      return void response.status(status).json({ userErrors: error.inLanguage(language) });
    }
    if (error instanceof RequestError) {
      return refuse(HTTP_STATUSES[error.code], error.code, error.message);
    }
    // Express and its body parser mark what is the request's fault.
    if (error.status && error.status < 500)
      return refuse(error.status, 'BAD_REQUEST', error.message);

    log.error({ err: error }, 'A request failed');
    if (request.accepts('json', 'html') !== 'html') {
      return refuse(500, 'INTERNAL_SERVER_ERROR', 'Internal server error');
    }
    response.status(500).send(plainPage(language, translate(language, 'page.unavailable')));
  };
}

/** Dark, as a white page hurts our readers. The text is our own, never a user's. */
function plainPage(language: string, text: string): string {
  return `<!doctype html><html lang="${language}"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark"><link rel="icon" href="data:,"><title>${text}</title>
<p style="font: 1.25rem/1.5 sans-serif; margin: 2rem">${text}</p></html>`;
}
