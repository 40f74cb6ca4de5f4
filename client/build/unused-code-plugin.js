/** Library code that every page would download and never run, and what stands in its place. */
const STAND_INS = {
  // We set our CSS variables ourselves.
  './createThemeWithVars.mjs': '() => { throw new Error("cssVariables is not built in"); }',
  // The theme turns ripples off.
  './TouchRipple.mjs': '() => null',
  // Only emotion's `withTheme` calls it.
  'hoist-non-react-statics': '(component) => component',
};
const LIBRARIES = /node_modules\/@(mui|emotion)\//;
const PREFIX = '\0unused:';

export const unusedCodePlugin = () => ({
  name: 'unused-code',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  resolveId: (source, importer) =>
    Object.hasOwn(STAND_INS, source) && LIBRARIES.test(importer) ? PREFIX + source : null,
  load: (id) =>
    id.startsWith(PREFIX) ? `export default ${STAND_INS[id.slice(PREFIX.length)]};` : null,
});
