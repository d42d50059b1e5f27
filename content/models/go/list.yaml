imports: [container/list]
library: container/list
sources: [https://pkg.go.dev/container/list]
types:
  list:
    names: [container/list]
    members:
      New: {returns: list.List}
  list.List:
    names: [container/list.List]
    traits: [container, infallible]
    members:
      PushBack|PushFront|InsertBefore|InsertAfter: {effect: memory-write, with: {verb: =append, data: "0"}}
      Remove|Init: {effect: memory-write, with: {verb: =delete}}
      Front|Back: {effect: memory-read, with: {verb: =select}}
      Len: {effect: memory-read, with: {verb: =count}}
