# A tag such as v0.2.0 publishes a single-file binary and a Python wheel for each system, and an image for amd64 and arm64.
# The images are also pushed, with the workflow's token, if the repository's variable IMAGE_REGISTRY names a registry.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  REGISTRY: ${{ vars.IMAGE_REGISTRY }}

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version in Cargo.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  binary:
    needs: version
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl, name: linux-amd64 }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, name: linux-arm64 }
          - { runner: macos-15, target: x86_64-apple-darwin, name: macos-amd64 }
          - { runner: macos-15, target: aarch64-apple-darwin, name: macos-arm64 }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, name: windows-amd64, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
      FILE: paizhuo-${{ matrix.name }}${{ matrix.suffix }}
      CC_aarch64_unknown_linux_musl: musl-gcc
      # Without this, the file would need Microsoft's C runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --release --locked --package paizhuo --target "$TARGET"
          cp "target/$TARGET/release/paizhuo$SUFFIX" "$FILE"
      - name: Play on it
        if: matrix.target != 'x86_64-apple-darwin'
        run: bash .ci/smoke "./$FILE"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ env.FILE }}

  wheel:
    needs: version
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - name: Build paizhuo-env, for this Python and every later one
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: stable
          manylinux: "2014"
          args: --release --locked --manifest-path bots/env/Cargo.toml --out wheels
      - name: Play on it
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          python -m pip install wheels/*.whl
          python -c 'import paizhuo_env; assert any(paizhuo_env.State().play_out("normal"))'
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.target }}
          path: wheels/*.whl

  bot-wheel:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Build paizhuo-bot, which is pure Python
        run: python3 -m pip wheel --no-deps --wheel-dir wheels ./bots/python
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-bot
          path: wheels/*.whl

  image:
    needs: binary
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, arch: amd64 }
          - { runner: ubuntu-24.04-arm, arch: arm64 }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    env:
      ARCH: ${{ matrix.arch }}
      TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          docker build --build-arg JOBS=4 --tag paizhuo .
          docker run --rm paizhuo --version
          docker save paizhuo | gzip >"paizhuo-image-$ARCH.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.arch }}
          path: paizhuo-image-${{ matrix.arch }}.tar.gz
      - name: Push
        if: env.REGISTRY
        run: |
          image="$REGISTRY/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCH"
          docker login "$REGISTRY" --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker tag paizhuo "$image"
          docker push "$image"

  publish:
    needs: [image, wheel, bot-wheel]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Join the two images under one name
        if: env.REGISTRY
        run: |
          image="$REGISTRY/${GITHUB_REPOSITORY,,}" version=${GITHUB_REF_NAME#v}
          docker login "$REGISTRY" --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx imagetools create --tag "$image:$version" --tag "$image:latest" "$image:$version"-{amd64,arm64}
      - name: Publish the files
        run: |
          sha256sum paizhuo[-_]* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes paizhuo[-_]* SHA256SUMS
