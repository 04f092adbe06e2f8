# A tag such as v0.2.0 publishes a single-file binary for each system, and an image for amd64 and arm64.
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
    needs: image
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
          sha256sum paizhuo-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes paizhuo-* SHA256SUMS
