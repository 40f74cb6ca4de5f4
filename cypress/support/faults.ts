// What a reader who sees poorly needs and axe does not check. Each function lists what is wrong.
const TARGET = 44;
const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';

const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
const all = (root, selector) => [...root.querySelectorAll(selector)];
const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
const isForScreenReaders = (element) => styleOf(element).clipPath === 'inset(50%)';

export function nameOf(element) {
  const id = element.dataset.testid ?? element.getAttribute('name') ?? '';
  return `<${element.localName} ${id}> ${element.textContent.slice(0, 50)}`;
}

const controlsIn = (root) =>
  all(root, CONTROLS).filter(
    (control) =>
      isShown(control) &&
      !control.matches(':disabled, [aria-hidden="true"], [data-testid^="sentinel"]'),
  );

function textsIn(root) {
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter(({ parentElement }) => !parentElement.closest('style, script, textarea'));
}

/** A link in a sentence is as tall as its line, which WCAG allows. */
const isInSentence = (control) =>
  styleOf(control).display === 'inline' &&
  control.parentElement.textContent.trim() !== control.textContent.trim();

export const smallTargets = (root) =>
  controlsIn(root)
    .filter((control) => !isInSentence(control))
    .flatMap((control) => {
      const target = control.closest('label, .MuiInputBase-root') ?? control;
      const { width, height } = target.getBoundingClientRect();
      const size = [width, height].map(Math.round);
      return Math.min(...size) < TARGET ? `${size.join('×')} px: ${nameOf(control)}` : [];
    });

/** The ring of a field or a switch is on the frame around the input. */
export function hasRing(control) {
  const track = control.closest('.MuiSwitch-root')?.querySelector('.MuiSwitch-track');
  return [control, control.parentElement, track]
    .filter(Boolean)
    .map(styleOf)
    .some(
      ({ outlineStyle, outlineWidth, opacity }) =>
        outlineStyle === 'solid' && parseFloat(outlineWidth) >= 2 && opacity !== '0',
    );
}

/** Focuses one control of each look, and then what had the focus before. */
export async function missingRings(root) {
  const before = root.ownerDocument.activeElement;
  const looks = new Map(
    controlsIn(root).map((control) => [control.localName + control.className, control]),
  );
  const faults = [];
  for (const control of looks.values()) {
    control.focus({ preventScroll: true });
    if (!(await soon(() => hasRing(control)))) faults.push(`no focus ring: ${nameOf(control)}`);
  }
  before.focus({ preventScroll: true });
  return faults;
}

/** Whether it holds now, or once the page has had time to draw itself again. */
export async function soon(holds) {
  for (let tries = 0; tries < 60 && !holds(); tries++)
    await new Promise((resolve) => setTimeout(resolve, tries === 0 ? 0 : 30));
  return holds();
}

export function sidewaysScroll(root) {
  const page = root.ownerDocument.documentElement;
  const frames = [page, root, root.closest('.MuiDialog-container')].filter(Boolean);
  if (frames.every(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth)) return [];
  const sticksOut = (element) =>
    !element.closest('svg *') &&
    !isForScreenReaders(element) &&
    element.getBoundingClientRect().left + Math.max(element.scrollWidth, element.offsetWidth ?? 0) >
      page.clientWidth;
  const innermost = all(root, '*').filter(
    (element) => sticksOut(element) && ![...element.children].some(sticksOut),
  );
  return [`scrolls sideways: ${innermost.slice(0, 3).map(nameOf).join(', ')}`];
}

/** Clamped text is left out: a button opens it. */
export const cutText = (root) =>
  all(root, ':not(input, select, textarea, svg, svg *, legend)')
    .filter(
      (element) =>
        element.scrollWidth > element.clientWidth + 1 ||
        element.scrollHeight > element.clientHeight + 4,
    )
    .filter((element) => {
      const { overflow, webkitLineClamp } = styleOf(element);
      return /^(hidden|clip)$/.test(overflow) && webkitLineClamp === 'none';
    })
    .filter((element) => element.textContent && !isForScreenReaders(element))
    .map((element) => `cut off: ${nameOf(element)}`);

export const motion = (root) =>
  root.getAnimations({ subtree: true }).map(({ effect }) => `moves: ${nameOf(effect.target)}`);

const VARIANT_NAME = /\b(c\.[-*]?\d|p\.\(?[A-Z][a-z]{2}\d)/;

/** A browser's translator turns `del` and `Ter` into words. */
export const translatableNames = (root) =>
  textsIn(root)
    .filter(({ data }) => VARIANT_NAME.test(data))
    .filter(({ parentElement }) => !parentElement.closest('[translate="no"]'))
    .map(({ data }) => `needs translate="no": ${data.slice(0, 80)}`);

const ENGLISH = /^[^а-я]*\b(the|and|of|for|with|is)\b[^а-я]*$/i;

/** On a Russian page, where a screen reader would say it with a Russian voice. */
export const unmarkedEnglish = (root) =>
  textsIn(root)
    .filter(({ data }) => ENGLISH.test(data))
    .filter(({ parentElement }) => parentElement.closest('[lang]').lang === 'ru')
    .map(({ data }) => `needs lang: ${data.slice(0, 80)}`);
