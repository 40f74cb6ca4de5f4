// What only the browser's debugging protocol can do: real keys, and the system's preferences.
const devTools = (command, params) =>
  cy.then(() => Cypress.automation('remote:debugger:protocol', { command, params }));

/** As `{ 'forced-colors': 'active' }`. It lasts until it is called again. */
export function prefer(preferences = {}) {
  const features = Object.entries(preferences).map(([name, value]) => ({ name, value }));
  devTools('Emulation.setEmulatedMedia', { features });
}

/** A window that is not in front shows no focus ring, and one with no screen never is. */
export const keepWindowFocused = () =>
  devTools('Emulation.setFocusEmulationEnabled', { enabled: true });

const KEY_CODES = { Tab: 9, Enter: 13, Escape: 27, ' ': 32, ArrowDown: 40 };

/** Unlike `cy.type`, this leaves it to the browser to decide what the key does. */
export function press(key) {
  const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
  const event = { key, code: key === ' ' ? 'Space' : key, windowsVirtualKeyCode: KEY_CODES[key] };
  devTools('Input.dispatchKeyEvent', { type: 'keyDown', text, ...event });
  devTools('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
}

export const write = (text) => devTools('Input.insertText', { text });
