const DIALOG = '.graphiql-dialog';

/**
 * Tab indents, so there must be another way out. Escape goes to the editor's frame, from which Tab
 * moves on and Enter goes back in. Monaco keeps the key while it has something of its own to close.
 */
export function leaveEditorsOnEscape(): void {
  document.addEventListener('keydown', ({ key, target }) => {
    if (key !== 'Escape' || !(target instanceof Element)) return;
    target.closest<HTMLElement>('.graphiql-editor, .result-window')?.focus();
  });
}

/** When one of GraphiQL's dialogs closes, it leaves the focus nowhere. */
export function returnFocusFromDialogs(): void {
  let opener: HTMLElement | undefined;
  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLElement && !target.closest(DIALOG)) opener = target;
  });
  new MutationObserver((changes) => {
    const removed = changes.flatMap(({ removedNodes }) => Array.from(removedNodes));
    if (removed.some((node) => node instanceof Element && node.matches(DIALOG))) opener?.focus();
  }).observe(document.body, { childList: true });
}
