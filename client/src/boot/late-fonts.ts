// The first page of a first visit is set in the device's fonts, scaled to match ours. Its text then
// waits for no file, and never shifts while she reads it.
const MARK = 'data-device-fonts';
const FACES = ['400 1em "Golos Text"', '600 1em "Golos Text"', '600 1em Literata'];

export function holdFontsBack(): void {
  // The worker is there from her first visit on, and so are the fonts.
  const wasHere = navigator.serviceWorker?.controller ?? document.referrer.startsWith(origin);
  if (!wasHere) setDeviceFonts(true);
}

/** The title has the alphabets that her language needs. */
export function fetchOwnFonts(): void {
  void Promise.allSettled(FACES.map((face) => document.fonts.load(face, document.title)));
}

export const hasDeviceFonts = (): boolean => document.documentElement.hasAttribute(MARK);

export function setDeviceFonts(isOn: boolean): void {
  document.documentElement.toggleAttribute(MARK, isOn);
}
