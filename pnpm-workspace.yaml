packages:
  - packages/*
  - examples

allowBuilds:
  esbuild: true
  msgpackr-extract: false
