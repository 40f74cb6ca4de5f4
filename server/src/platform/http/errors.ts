import type { ErrorRequestHandler } from 'express';
import { logRefusals } from '../access/access-log';
import type { Log } from '../log';
import { HTTP_STATUSES, RequestError } from '../request-error';
import { InputError } from '../validation';
import { languageOfRequest, sendPlainPage, wantsPage } from './plain-page';
import { requestIdOf, routeOf } from './request-log';

type HttpError = Error & { status?: number; type?: string; limit?: number };

const INPUT_STATUSES: Record<string, number> = {
  FILE_TOO_LARGE: 413,
  TOO_MANY_ATTEMPTS: 429,
  DISK_FULL: 507,
};

/** Answers in the shapes that GraphQL uses: `userErrors` for mistakes, `errors` for the rest. */
export function errorHandler(log: Log): ErrorRequestHandler {
  return (error: HttpError, request, response, _next) => {
    const where = { requestId: requestIdOf(response), route: routeOf(request) };
    const logFailure = (): void => log.error({ err: error, ...where }, 'A request failed');
    if (response.headersSent) {
      logFailure();
      return void response.destroy();
    }
    // A route may already have described what it meant to send.
    response.set('Cache-Control', 'no-store').removeHeader('ETag');
    const refuse = (status: number, code: string, message: string): void =>
      void response.status(status).json({ errors: [{ message, extensions: { code } }] });

    if (error instanceof InputError) {
      const codes = error.problems.map(({ code }) => code);
      logRefusals(log, codes, where);
      const status = INPUT_STATUSES[codes[0] ?? ''] ?? 400;
      return void response
        .status(status)
        .json({ userErrors: error.inLanguage(languageOfRequest(request)) });
    }
    if (error instanceof RequestError) {
      logRefusals(log, [error.code], where);
      if (error.code === 'TOO_MANY_REQUESTS' && wantsPage(request)) {
        return sendPlainPage(request, response, 429, 'page.tooMany');
      }
      return refuse(HTTP_STATUSES[error.code], error.code, error.message);
    }
    if (error.type === 'entity.too.large') {
      return refuse(413, 'BAD_REQUEST', `A request's body may be at most ${error.limit} bytes.`);
    }
    // Express and its body parser mark what is the request's fault.
    if (error.status && error.status < 500)
      return refuse(error.status, 'BAD_REQUEST', error.message);

    logFailure();
    if (!wantsPage(request)) {
      return refuse(500, 'INTERNAL_SERVER_ERROR', 'Internal server error');
    }
    sendPlainPage(request, response, 500, 'page.unavailable');
  };
}
