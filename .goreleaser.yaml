# Builds every archive, the .deb files and their checksums into dist/:
#
#   go run github.com/goreleaser/goreleaser/v2@v2.17.0 release --clean --snapshot
#
# On a tagged commit, leave out --snapshot. Nothing is published either way.
version: 2
project_name: maze

before:
  hooks:
    - .package/generate

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X maze/ui.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

snapshot:
  version_template: "{{ incpatch .Version }}-dev.g{{ .ShortCommit }}{{ if .IsGitDirty }}.dirty{{ end }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - docs
      - src: .package/generated/THIRD_PARTY_NOTICES.txt
        strip_parent: true
      - src: .package/generated/maze.6.gz
        strip_parent: true
      - src: .package/generated/completions/*
        dst: completions
        strip_parent: true
      # What a teacher double-clicks.
      - src: '.package/generated/launchers/{{ .Os }}/*'
        strip_parent: true

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: The maze project
    section: games
    description: |-
      real-time terminal game for a classroom network
      Everyone runs through one maze after a pigeon. Games find each other with
      no setup, and carry on when their host leaves.
    contents:
      - src: .package/launchers/maze.desktop
        dst: /usr/share/applications/maze.desktop
      - src: ui/web/page/icon.svg
        dst: /usr/share/icons/hicolor/scalable/apps/maze.svg
      - src: .package/generated/maze.6.gz
        dst: /usr/share/man/man6/maze.6.gz
      - src: .package/generated/completions/maze.bash
        dst: /usr/share/bash-completion/completions/maze
      - src: .package/generated/completions/maze.zsh
        dst: /usr/share/zsh/vendor-completions/_maze
      - src: .package/generated/completions/maze.fish
        dst: /usr/share/fish/vendor_completions.d/maze.fish
      - src: .package/generated/THIRD_PARTY_NOTICES.txt
        dst: /usr/share/doc/maze/THIRD_PARTY_NOTICES.txt
      - src: README.md
        dst: /usr/share/doc/maze/README.md
      - src: docs
        dst: /usr/share/doc/maze/docs
        type: tree

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
