import type { Request, Response } from 'express';
import { DEFAULT_LANGUAGE, LOCALES, pickLanguage, type Language } from '../../shared/languages';
import { translate } from '../messages';

export function languageOfRequest(request: Request): Language {
  const wanted = [request.path.split('/')[1], ...request.acceptsLanguages()];
  return pickLanguage(wanted) ?? DEFAULT_LANGUAGE;
}

export function wantsPage(request: Request): boolean {
  return request.accepts('json', 'html') === 'html';
}

/** For where the site's own pages cannot be rendered. Dark, as a white page hurts our readers. */
export function sendPlainPage(
  request: Request,
  response: Response,
  status: number,
  messageId: string,
): void {
  const language = languageOfRequest(request);
  const text = translate(language, messageId);
  response.status(status).send(`<!doctype html><html lang="${LOCALES[language]}">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="dark">
<link rel="icon" href="data:,"><title>${text}</title>
<main style="font: 1.25rem/1.5 sans-serif; margin: 2rem"><p>${text}</p>
<p><a href="/${language}">${translate(language, 'notFound.home')}</a></p></main></html>`);
}

export function sendNotFound(request: Request, response: Response): void {
  if (wantsPage(request)) sendPlainPage(request, response, 404, 'page.gone');
  else response.sendStatus(404);
}
