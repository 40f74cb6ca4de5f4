/** Starting is done in short turns, between which a cheap phone can answer a touch. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
