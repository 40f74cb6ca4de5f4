import type { HttpRoute } from '../../../platform/feature';
import type { Language } from '../../../shared/languages';
import type { SubscriptionService } from './subscription.service';

const ONE_CLICK = '/api/newsletter/unsubscribe';

/** For a mail program's own Unsubscribe button (RFC 8058). */
export const oneClickPath = (token: string): string => `${ONE_CLICK}?token=${token}`;

/** For people. It asks for one press, as mail scanners open every link. */
export const unsubscribePagePath = (language: Language, token: string): string =>
  `/${language}/newsletter/unsubscribe#token=${encodeURIComponent(token)}`;

const tokenOf = ({ token }: { token?: unknown }): string =>
  typeof token === 'string' ? token : '';

export function unsubscribeRoutes(service: SubscriptionService): HttpRoute[] {
  return [
    {
      method: 'post',
      path: ONE_CLICK,
      permission: 'PUBLIC',
      async handle(ctx, request, response) {
        await service.unsubscribe(ctx, tokenOf(request.query));
        response.sendStatus(200);
      },
    },
    {
      // Older mail programs open the address instead.
      method: 'get',
      path: ONE_CLICK,
      permission: 'PUBLIC',
      handle(ctx, request, response) {
        response.redirect(unsubscribePagePath(ctx.language, tokenOf(request.query)));
        return Promise.resolve();
      },
    },
  ];
}
