packages:
  - packages/*
  - apps/*
engineStrict: true
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
