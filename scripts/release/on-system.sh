#!/bin/sh
# Usage: on-system.sh build|try SYSTEM. It builds that system's native files into release/, or tries the packed tarball.
# With IMAGE set, it does so in a container of that image, after installing what the image lacks.
set -eu
step=$1
system=$2

if [ -n "${IMAGE:-}" ]; then
  exec docker run --rm --volume "$PWD:/repo" --workdir /repo --env IS_BARE=1 "$IMAGE" sh "$0" "$step" "$system"
fi

if [ -n "${IS_BARE:-}" ]; then
  case $system in
    *-musl)
      [ "$step" = try ] || apk add --no-cache build-base curl git python3
      # Rust links musl statically unless it is told not to, and then cannot make a shared library.
      export RUSTFLAGS='-C target-feature=-crt-static'
      ;;
    *)
      dnf module install -y nodejs:22
      if [ "$step" = build ]; then
        dnf install -y gcc git python3.11
        alternatives --set python3 /usr/bin/python3.11
      fi
      ;;
  esac
  if [ "$step" = build ]; then
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
    PATH="$HOME/.cargo/bin:$PATH"
  fi
fi

if [ "$step" = build ]; then
  node scripts/setup.mjs
  npx tsx scripts/release/main.ts native "$system" release
else
  app=$(mktemp -d)
  cp monty-sdk-*.tgz "$app/monty-sdk.tgz"
  cp test/programs/*.mjs "$app"
  cd "$app"
  npm install --no-audit --no-fund --prefix . ./monty-sdk.tgz
  node try-placements.mjs
fi
