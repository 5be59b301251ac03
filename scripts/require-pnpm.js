// A package's `prepack`. npm leaves `workspace:*` and the sources' paths in a tarball, which then cannot be installed.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  console.error('deduce: npm cannot pack this package alone. In the root of the checkout, run: npm run pack:packages');
  process.exitCode = 2;
}
