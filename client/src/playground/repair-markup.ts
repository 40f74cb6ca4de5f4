// What GraphiQL tells screen readers wrongly, and has no prop for.

const all = (selector: string): Element[] => Array.from(document.querySelectorAll(selector));

function repair(): void {
  // A `role="tab"` hides the two buttons inside it. Without the roles, the tabs are announced as
  // what they are: a list of buttons, one of them current.
  all('.graphiql-tabs, .graphiql-tab').forEach((part) => part.removeAttribute('role'));
  for (const tab of all('.graphiql-tab[aria-selected]')) {
    tab.firstElementChild?.setAttribute('aria-current', tab.getAttribute('aria-selected')!);
    tab.removeAttribute('aria-selected');
  }

  // Each query in the history is called "Set active", whatever its own name.
  all('.graphiql-history-item-label').forEach((query) => query.removeAttribute('aria-label'));
  // It has no name. Like the names around it, this one is in English.
  all('.graphiql-history-item.editable > :last-child')[0]?.setAttribute('aria-label', 'Cancel');

  // The search's name is on its frame, and the field is called by its shortcut.
  for (const search of all('.graphiql-doc-explorer-search[aria-label]')) {
    search.querySelector('input')?.setAttribute('aria-label', search.getAttribute('aria-label')!);
    search.removeAttribute('aria-label');
  }
}

export function keepMarkupRepaired(root: HTMLElement): void {
  new MutationObserver(repair).observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['aria-selected'],
  });
}
