# A tag is released by .github/workflows/release.yml. To try it: goreleaser release --snapshot --clean
version: 2
project_name: backrank

before:
  hooks:
    - go run ./internal/tools/manual build {{ .Version }}

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/backrank/backrank/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    wrap_in_directory: true
    files:
      - LICENSE
      - README.md
      - docs
      - { src: build/man/*, dst: man }
      - { src: build/completions/*, dst: completions }

nfpms:
  - formats: [deb, rpm]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: The Backrank maintainers <maintainers@users.noreply.backrank.example>
    license: MIT
    section: games
    description: |-
      Play and learn Chess960 and its relatives in a terminal
      Backrank has clocks, a computer opponent, game review, and a course
      with puzzles that teaches castling from any start.
    contents:
      - { src: build/man/*, dst: /usr/share/man/man6 }
      - { src: build/completions/backrank.bash, dst: /usr/share/bash-completion/completions/backrank }
      - { src: build/completions/backrank.fish, dst: /usr/share/fish/vendor_completions.d/backrank.fish }
      - { src: build/completions/_backrank, dst: /usr/share/zsh/vendor-completions/_backrank, packager: deb }
      - { src: build/completions/_backrank, dst: /usr/share/zsh/site-functions/_backrank, packager: rpm }
      - { src: docs/*.md, dst: /usr/share/doc/backrank }
      - { src: LICENSE, dst: /usr/share/doc/backrank/copyright, packager: deb }
      - { src: LICENSE, dst: /usr/share/licenses/backrank/LICENSE, packager: rpm, type: license }

checksum:
  name_template: checksums.txt

release:
  github: { owner: backrank, name: backrank }
  prerelease: auto
