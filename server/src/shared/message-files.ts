// The files of `locales/{lang}/` that do not simply come with the page that names them.

/** What is around every page, and the landing page, whose code is in the first download. */
export const ALWAYS_LOADED = ['shell', 'home'] as const;

/** What `lib/`, `ui/` and several features say. It comes with any other file. */
export const LOADED_WITH_ANY = 'common';

/** What the API can refuse with. It comes with the GraphQL client. */
export const LOADED_WITH_CLIENT = 'errors';

/** Never built into the client. */
export const SERVER_ONLY = ['mail', 'server'];
