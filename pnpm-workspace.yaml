packages:
  - packages/*
  - apps/*
  - examples/*
  - bench
  - test/ecosystem
# GPU builds of llama.cpp add 700 MB. The CPU builds come ready, so no install script needs to run.
ignoredOptionalDependencies:
  - "@node-llama-cpp/*-cuda*"
  - "@node-llama-cpp/*-vulkan"
ignoredBuiltDependencies:
  - node-llama-cpp
  - "@swc/core"
  - protobufjs
