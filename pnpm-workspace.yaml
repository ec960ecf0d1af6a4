packages:
  - packages/*
  - benchmarks
  - examples

allowBuilds:
  esbuild: false
