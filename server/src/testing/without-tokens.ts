/** Random tokens spell a short word now and then, which a search for leaked words would find. */
export const withoutTokens = (text) => text.replace(/[\w-]{32,}/g, '');
