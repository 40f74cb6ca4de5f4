// For the server's renderer, which writes them into the page so that no request delays its paint.
import body from '@fontsource/golos-text/400.css?inline';
import bold from '@fontsource/golos-text/600.css?inline';
import heading from '@fontsource/literata/600.css?inline';

/** A device's font, scaled so that our text is as wide in it as in our own, in Latin and in Cyrillic. */
type StandIn = [family: string, weight: number, names: string[], latin: number, cyrillic: number];

/** Of those that a device has, the last is used. */
const STAND_INS: StandIn[] = [
  ['Like Golos', 400, ['Roboto'], 108, 104.3],
  ['Like Golos', 400, ['Arial', 'Liberation Sans'], 107.2, 105.9],
  ['Like Golos', 600, ['Roboto Bold'], 107, 104.4],
  ['Like Golos', 600, ['Arial Bold', 'Liberation Sans Bold'], 100.5, 99.8],
  ['Like Literata', 600, ['Times New Roman Bold', 'Liberation Serif Bold'], 114.2, 114.7],
  ['Like Literata', 600, ['Noto Serif Bold'], 96.2, 98.4],
  ['Like Literata', 600, ['Georgia Bold'], 95, 95],
];

function facesOf([family, weight, names, latin, cyrillic]: StandIn): string {
  const sources = names.map((name) => `local('${name}')`).join();
  const face = `@font-face{font-family:'${family}';font-weight:${weight};src:${sources}`;
  return `${face};size-adjust:${latin}%}${face};size-adjust:${cyrillic}%;unicode-range:U+400-4FF}`;
}

/** `boot/late-fonts.ts` says when. */
const ON_FIRST_VISIT = `[data-device-fonts]{--body-face:'Like Golos';--heading-face:'Like Literata'}`;

export const FONT_FACES = body + bold + heading + STAND_INS.map(facesOf).join('') + ON_FIRST_VISIT;
