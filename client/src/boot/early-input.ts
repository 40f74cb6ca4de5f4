// On a slow connection she types, ticks and presses long before React is there to hear it.

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Until then such a form goes nowhere, by `method="dialog"`, and says that it is waiting. */
export function noteEarlySubmits(): void {
  // Once React is there, it has taken the event before the document hears it.
  document.addEventListener('submit', ({ target, defaultPrevented }) => {
    if (target instanceof HTMLFormElement && target.method === 'dialog' && !defaultPrevented)
      target.dataset.pressed = '';
  });
}

/** Does to a control, where React can hear it, what she did before. Null if she did nothing. */
function replayOf(control: Control): (() => void) | null {
  if (control instanceof HTMLInputElement && ['checkbox', 'radio'].includes(control.type)) {
    const { checked, defaultChecked, type } = control;
    if (checked === defaultChecked || (type === 'radio' && !checked)) return null;
    return () => {
      control.checked = !checked;
      control.click();
    };
  }

  const { value } = control;
  const isSelect = control instanceof HTMLSelectElement;
  const served = isSelect
    ? ([...control.options].find((it) => it.defaultSelected) ?? control.options[0])?.value
    : control.defaultValue;
  if (value === served || control.type === 'file') return null;
  const caret = isSelect ? null : control.selectionStart;
  return () => {
    // React watches the element's own setter, and takes an event for a change only if it was bypassed.
    control.value = '';
    if (value === '') control.value = ' ';
    Reflect.set(Object.getPrototypeOf(control) as object, 'value', value, control);
    control.dispatchEvent(new Event(isSelect ? 'change' : 'input', { bubbles: true }));
    if (!isSelect && caret !== null) control.setSelectionRange(caret, caret);
  };
}

/** Call it as hydration is committed, before React has put its own values into the fields. */
export function replayEarlyInput(): void {
  const replays = [...document.querySelectorAll<Control>('input, textarea, select')].map(replayOf);
  queueMicrotask(() => replays.forEach((replay) => replay?.()));
  setTimeout(() => {
    for (const form of document.querySelectorAll<HTMLFormElement>('form[data-pressed]')) {
      delete form.dataset.pressed;
      form.querySelector<HTMLButtonElement>('[type="submit"]')?.click();
    }
  });
}
