// In order: a browser also names those it descends from, and Android also says Linux.
const BROWSERS = {
  Yandex: /YaBrowser/,
  Edge: /Edg/,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Product names only, which read the same in every language. */
export function describeDevice(userAgent = ''): string | null {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (patterns) =>
      Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [],
  );
  return names.join(', ') || null;
}
