version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, nilerr, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
