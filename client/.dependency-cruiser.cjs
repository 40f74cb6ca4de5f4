const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('no-unresolvable', {}, { couldNotResolve: true, pathNot: '^virtual:messages$' }),
    rule(
      'features-stay-below-the-app',
      { path: '^src/features/' },
      { path: '^src/', pathNot: '^src/(features|lib|ui)/' },
    ),
    rule(
      'features-never-meet',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/', pathNot: '^src/features/$1/' },
    ),
    rule(
      'lib-knows-no-feature',
      { path: '^src/lib/' },
      { path: '^src/', pathNot: '^src/(lib|ui)/' },
    ),
    rule(
      'ui-stands-alone',
      { path: '^src/ui/' },
      { path: ['^src/', '@apollo/'], pathNot: '^src/ui/' },
    ),
    rule(
      'only-shared-from-the-server',
      {},
      { path: '^\\.\\./server/', pathNot: '^\\.\\./server/src/shared/' },
    ),
    rule('only-tests-import-testing', {}, { path: '^src/testing/' }),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules|^\\.\\./server/|^src/testing/' },
    exclude: { path: '\\.test\\.tsx?$' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'default'],
      mainFields: ['module', 'main', 'types', 'typings'],
    },
  },
};
