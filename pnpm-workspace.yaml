packages:
  - packages/*
  - apps/*
  - tooling/*

# esbuild's binary comes in a package of its own, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# `npm install` may have made node_modules first, and there may be nobody to answer a prompt.
confirmModulesPurge: false
updateNotifier: false
