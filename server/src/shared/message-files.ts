// The files of `locales/{lang}/` that do not simply come with the page that names them.

/** What is around every page. */
export const ALWAYS_LOADED = ['shell'] as const;

/** What forms and several features say, and what the API can refuse with. */
export const LOADED_WITH_CLIENT = ['common', 'errors'];

/** Never built into the client. */
export const SERVER_ONLY = ['mail', 'server'];
