#!/usr/bin/env bash
# Tries the CPU path on other platforms, from x86-64 Linux. Further arguments go to cargo.
#
#   test-platforms.sh aarch64   tests under qemu-aarch64; needs that target and aarch64-linux-gnu-g++
#   test-platforms.sh sse2      tests under qemu-x86_64, as a CPU that has nothing past SSE3
#   test-platforms.sh windows   type-checks for x86_64-pc-windows-msvc; needs that target
set -euo pipefail
cd "$(dirname "$0")/.."
platform=${1:?usage: test-platforms.sh aarch64|sse2|windows [CARGO ARGUMENTS]}
shift
(($#)) || set -- --package kerngen-core --package kerngen --package kerngen-tests

case $platform in
aarch64)
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64 KERNGEN_TEST_RUNNER=qemu-aarch64
  export QEMU_LD_PREFIX=${QEMU_LD_PREFIX:-/usr/aarch64-linux-gnu} QEMU_CPU=neoverse-n1
  cargo test --tests --target aarch64-unknown-linux-gnu "$@"
  ;;
sse2)
  export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER=qemu-x86_64 KERNGEN_TEST_RUNNER=qemu-x86_64
  export QEMU_CPU=qemu64
  cargo test --tests "$@"
  ;;
windows)
  cargo check --target x86_64-pc-windows-msvc --package kerngen-ops --package kerngen-c --package kerngen-cli
  ;;
*)
  echo "error: unknown platform \`$platform\`; write aarch64, sse2 or windows" >&2
  exit 2
  ;;
esac
