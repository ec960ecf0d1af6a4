packages:
  - packages/*
  - benchmarks
  - examples
  - scripts

allowBuilds:
  esbuild: false
  protobufjs: false

# Makes the packages importable from the root. Its manifest cannot list them, since npm reads it in an install from git.
publicHoistPattern:
  - "@reprise/*"
