/** A ref for what takes the place of the control that was just used, which took the focus with it. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus();
}

/** For a control that is about to disappear: the list or section around it keeps the reader's place. */
export function focusAround(control: Element | null): void {
  control?.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
}
