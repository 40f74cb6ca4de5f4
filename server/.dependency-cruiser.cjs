const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const packages = (...names) => `node_modules/(@types/)?(${names.join('|')})/`;

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('no-unresolvable', {}, { couldNotResolve: true }),
    rule(
      'features-stay-below-the-app',
      { path: '^src/features/' },
      { path: '^src/', pathNot: '^src/(features|platform|shared)/' },
    ),
    rule(
      'platform-knows-no-feature',
      { path: '^src/platform/' },
      { path: '^src/', pathNot: '^src/(platform|shared)/' },
    ),
    rule(
      'features-meet-through-index',
      { path: '^src/(features/[^/]+|[^/]+)' },
      { path: '^src/features/', pathNot: ['^src/$1/', '^src/features/[^/]+/index\\.ts$'] },
    ),
    // The browser runs these files too.
    rule(
      'shared-stands-alone',
      { path: '^src/shared/' },
      {
        pathNot: [
          '^src/shared/',
          packages('yup', 'libphonenumber-js', 'graphql', 'eventsource-parser', 'punycode.js'),
        ],
      },
    ),
    rule(
      'genetics-imports-nothing',
      { path: '^src/shared/genetics/' },
      { pathNot: '^src/shared/genetics/', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'resolvers-leave-the-database-to-services',
      { path: '\\.resolver\\.ts$' },
      { path: packages('typeorm') },
    ),
    rule(
      'services-know-no-transport',
      { path: '\\.service\\.ts$' },
      { path: packages('express', 'type-graphql') },
    ),
    rule('only-tests-import-testing', {}, { path: '^src/testing/' }),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules|^src/testing/' },
    exclude: { path: '\\.test\\.ts$' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['require', 'import', 'node', 'default'],
    },
  },
};
