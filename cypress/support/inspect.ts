// Holds what is on screen against everything at once, so that each screen is loaded only once.
import { PALETTES, THEME_NAMES } from '../../client/src/ui/theme/palettes';
import * as faults from './faults';
import { byId } from './page';

export const ZOOMED = [320, 256];

/** The widest that WCAG 1.4.12 lets a reader ask for. */
const WIDE_SPACING = `* { line-height: 1.5 !important; letter-spacing: 0.12em !important;
  word-spacing: 0.16em !important } p { margin-bottom: 2em !important }`;

const EVERY_RULE = { rules: { 'target-size': { enabled: true } } };
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };
const NARROW_RULES = { runOnly: ['scrollable-region-focusable', 'link-name', 'button-name'] };

/** One rule for all text, large or small, at 7:1. */
const SEVEN_TO_ONE = {
  checks: {
    'color-contrast': {
      options: { contrastRatio: { normal: { expected: 7 }, large: { expected: 7 } } },
    },
  },
};

/** Rows are drawn alike, and axe takes long over each. */
const LATER_ROWS = `${byId('row')}:nth-child(n + 6)`;

let axeSource;

async function axe(root, options) {
  const window = root.ownerDocument.defaultView;
  if (!window.axe) window.eval(axeSource);
  const { violations } = await window.axe.run(
    { include: root, exclude: LATER_ROWS },
    {
      ...options,
      ...SEVEN_TO_ONE,
      resultTypes: ['violations'],
      preload: false,
    },
  );
  return violations.map(
    ({ id, nodes: [node] }) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`,
  );
}

/** Through the header's own controls, which an open dialog would keep a pointer from. */
async function choose(document, setting, value, isApplied) {
  document.querySelector(`header [name="${setting}"][value="${value}"]`).click();
  const style = document.defaultView.getComputedStyle(document.documentElement);
  if (!(await faults.soon(() => isApplied(style)))) throw new Error(`${value} was not applied`);
}

const chooseTheme = (document, name) =>
  choose(
    document,
    'theme',
    name,
    (style) => style.getPropertyValue('--page') === PALETTES[name].page,
  );

const chooseTextSize = (document, name, pixels) =>
  choose(document, 'textSize', name, ({ fontSize }) => fontSize === `${pixels}px`);

const during = (when, found) => found.map((fault) => `${when}: ${fault}`);

async function wideFaults(root) {
  const document = root.ownerDocument;
  await document.fonts.ready;
  const [first, ...others] = THEME_NAMES;
  const found = [
    ...(await axe(root, EVERY_RULE)),
    ...faults.smallTargets(root),
    ...faults.translatableNames(root),
    ...faults.unmarkedEnglish(root),
  ];
  for (const theme of others) {
    await chooseTheme(document, theme);
    found.push(...faults.motion(root), ...during(theme, await axe(root, COLOUR_RULES)));
  }
  await chooseTheme(document, first);
  return [...found, ...(await faults.missingRings(root))];
}

async function zoomedFaults(root) {
  const document = root.ownerDocument;
  const misfits = () => [...faults.sidewaysScroll(root), ...faults.cutText(root)];
  const settled = async (when) =>
    (await faults.soon(() => misfits().length === 0)) ? [] : during(when, misfits());

  const found = await settled('zoomed');
  found.push(
    ...during('zoomed', [...faults.smallTargets(root), ...(await axe(root, NARROW_RULES))]),
  );

  const spacing = Object.assign(document.createElement('style'), { textContent: WIDE_SPACING });
  document.head.append(spacing);
  found.push(...(await settled('wide spacing')));
  spacing.remove();

  await chooseTextSize(document, 'largest', 26);
  found.push(...(await settled('largest text')));
  await chooseTextSize(document, 'normal', 18);
  return found;
}

const found = [];

/** Notes the faults of this part of the page, for `expectNoFaults` to report together. */
export function inspect(selector = 'main', label = selector) {
  if (!axeSource)
    cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then(
      (source) => void (axeSource = source),
    );
  const note = (find) =>
    cy
      .get(selector)
      .last()
      .then({ timeout: 120_000 }, async ([root]) => {
        found.push(...during(label, await find(root)));
      });

  cy.get(`${byId('loading')}, [aria-busy="true"]`).should('not.exist');
  cy.get(`${byId('load-failed')}, ${byId('crashed')}`).should('not.exist');
  note(wideFaults);
  cy.viewport(...ZOOMED);
  note(zoomedFaults);
  cy.viewport(Cypress.config('viewportWidth'), Cypress.config('viewportHeight'));
}

export const forgetFaults = () => void found.splice(0);

export const expectNoFaults = () =>
  cy.then(() => {
    if (found.length > 0) throw new Error([...new Set(found)].join('\n'));
  });
