packages:
  - packages/*
  - apps/*
# GPU builds of llama.cpp add 700 MB. The CPU builds come ready, so no install script needs to run.
ignoredOptionalDependencies:
  - '@node-llama-cpp/*-cuda*'
  - '@node-llama-cpp/*-vulkan'
ignoredBuiltDependencies:
  - node-llama-cpp
