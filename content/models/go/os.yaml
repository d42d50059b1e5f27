imports: [os]
library: os
sources: [https://github.com/golang/go/tree/go1.26.0/src/os]
uses: [context]
types:
  os:
    names: [os]
    members:
      Exit: {effect: exit, traits: [infallible]}
      ReadFile: {effect: file-read, with: {table: "0"}}
      Open: {effect: file-read, with: {table: "0"}, returns: os.File}
      Stat|Lstat: {effect: file-read, with: {verb: =exists, table: "0"}}
      WriteFile: {effect: file-write, with: {verb: =save, table: "0", data: "1"}, traits: [idempotent]}
      Create: {effect: file-write, with: {verb: =save, table: "0"}, returns: os.File, traits: [idempotent]}
      OpenFile:
        cases:
          - {when: {"1": O_TRUNC}, effect: file-write, with: {verb: =save, table: "0"}, returns: os.File, traits: [idempotent]}
          - {returns: os.File, with: {table: "0"}}
      CreateTemp: {returns: os.File}
      Rename: {effect: file-write, with: {verb: =rename, table: "1", data: "0"}}
      Remove|RemoveAll: {effect: file-write, with: {verb: =delete, table: "0"}, traits: [idempotent]}
    fixes:
      torn-file-write: write to os.CreateTemp in the same folder, Sync and Close it, then os.Rename it over the old file
      exit-on-request-error: return the error; keep os.Exit for main
  os.File:
    names: [os.File]
    members:
      Write|WriteString|WriteAt|ReadFrom: {effect: file-write, with: {verb: =append, data: "0"}}
      Read|ReadAt: {returns: data, with: {into: "0"}}
  signal:
    names: [os/signal]
    members:
      NotifyContext: {returns: context.Context, merge: "0"}
