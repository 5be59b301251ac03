/** What each package may import from the workspace. The apps may import any package. */
const LAYERS = {
  core: [],
  formats: ['core'],
  press: ['core'],
  engine: ['core'],
  photo: ['engine', 'core'],
  coach: ['engine', 'core'],
  bench: ['coach', 'engine', 'core'],
  worker: ['bench', 'coach', 'engine', 'formats', 'core'],
  library: ['worker', 'bench', 'coach', 'engine', 'press', 'formats', 'core'],
};

const TEST = '\\.test\\.tsx?$|/e2e/';

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([name, below]) => ({
      name: `${name}-imports-only-lower-layers`,
      severity: 'error',
      from: { path: `^packages/${name}/` },
      to: { path: '^(packages|apps)/', pathNot: `^packages/(${[name, ...below].join('|')})/` },
    })),
    {
      name: 'packages-are-imported-by-name',
      comment: 'A relative path into another package goes around its public surface.',
      severity: 'error',
      from: { path: '^((?:packages|apps)/[^/]+)/' },
      to: { path: '^(packages|apps)/', pathNot: '^$1/', dependencyTypes: ['local'] },
    },
    ...[
      ['sudoku', 'mastermind'],
      ['mastermind', 'sudoku'],
    ].map(([game, other]) => ({
      name: `${game}-does-not-import-${other}`,
      severity: 'error',
      from: { path: `/${game}/` },
      to: { path: `/${other}/` },
    })),
    {
      name: 'node-modules-stay-in-the-cli',
      comment: 'Everything else must also run in a browser.',
      severity: 'error',
      from: {
        path: '^(packages/[^/]+|apps/web)/src/',
        pathNot: [TEST, '/testing/', '^packages/worker/src/node\\.ts$'],
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'source-does-not-import-tests',
      severity: 'error',
      from: { pathNot: TEST },
      to: { path: TEST },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'imports-resolve',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '^virtual:' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/(dist|test-results)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'node', 'default'] },
  },
};
