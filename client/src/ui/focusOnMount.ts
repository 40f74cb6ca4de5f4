/** A ref for what takes the place of the control that was just used, which took the focus with it. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus();
}
