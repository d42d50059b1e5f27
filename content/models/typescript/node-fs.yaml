imports: [fs, fs-extra, graceful-fs]
library: node:fs
sources: [https://github.com/DefinitelyTyped/DefinitelyTyped/blob/master/types/node/fs.d.ts, https://github.com/DefinitelyTyped/DefinitelyTyped/blob/master/types/node/fs/promises.d.ts]
types:
  fs:
    names: [fs, graceful-fs]
    members:
      promises: {property: true, returns: fs/promises}
      readFileSync|readdirSync: {effect: file-read, with: {verb: =select, table: "0"}, traits: [blocking]}
      existsSync|accessSync|statSync: {effect: file-read, with: {verb: =exists, table: "0"}}
      writeFileSync: {effect: file-write, with: {verb: =upsert, table: "0", data: "1"}, traits: [blocking]}
      appendFileSync: {effect: file-write, with: {verb: =append, table: "0", data: "1"}, traits: [blocking]}
      copyFileSync|cpSync: {effect: file-write, with: {verb: =upsert, table: "1", data: "0"}, traits: [blocking]}
      renameSync: {effect: file-write, with: {verb: =rename, table: "1", data: "0"}}
      unlinkSync|rmSync|rmdirSync: {effect: file-write, with: {verb: =delete, table: "0"}, traits: [idempotent]}
      readFile|createReadStream: {effect: file-read, with: {verb: =select, table: "0"}}
      writeFile: {effect: file-write, with: {verb: =upsert, table: "0", data: "1"}}
      appendFile: {effect: file-write, with: {verb: =append, table: "0", data: "1"}}
      createWriteStream: {cases: [{when: {1.flags: a}, effect: file-write, with: {verb: =append, table: "0"}}, {effect: file-write, with: {verb: =upsert, table: "0"}}]}
      rename: {effect: file-write, with: {verb: =rename, table: "1", data: "0"}}
      unlink|rm: {effect: file-write, with: {verb: =delete, table: "0"}, traits: [idempotent]}
    fixes:
      blocked-event-loop: use the same call from node:fs/promises and await it
      torn-file-write: write to a temporary file in the same folder, then renameSync it over the target
  fs/promises:
    names: [fs/promises, fs.promises]
    traits: [async]
    members:
      readFile|readdir: {effect: file-read, with: {verb: =select, table: "0"}}
      access|stat: {effect: file-read, with: {verb: =exists, table: "0"}}
      writeFile:
        cases:
          - {when: {2.flag: a}, effect: file-write, with: {verb: =append, table: "0", data: "1"}}
          - {when: {2.flag: wx}, effect: file-write, with: {verb: =insert, table: "0", data: "1", conflict: "=true"}}
          - {effect: file-write, with: {verb: =upsert, table: "0", data: "1"}}
      appendFile: {effect: file-write, with: {verb: =append, table: "0", data: "1"}}
      copyFile|cp: {effect: file-write, with: {verb: =upsert, table: "1", data: "0"}}
      rename: {effect: file-write, with: {verb: =rename, table: "1", data: "0"}}
      unlink|rm|rmdir: {effect: file-write, with: {verb: =delete, table: "0"}, traits: [idempotent]}
      open: {effect: acquire, with: {table: "0"}, traits: [must-release], returns: fs.FileHandle}
    fixes:
      torn-file-write: write to a temporary file in the same folder, then rename it over the target
      connection-leak: call handle.close() in a finally block
  fs.FileHandle:
    names: [fs/promises.FileHandle]
    members:
      readFile|read: {effect: file-read, with: {verb: =select}, traits: [async]}
      writeFile|write: {effect: file-write, with: {verb: =upsert, data: "0"}, traits: [async]}
      appendFile: {effect: file-write, with: {verb: =append, data: "0"}, traits: [async]}
      close: {effect: release, traits: [async]}
      createReadStream|createWriteStream|readLines: {effect: release}
  fs-extra:
    names: [fs-extra]
    extends: fs
    members:
      readFile|readJson|readJSON: {effect: file-read, with: {verb: =select, table: "0"}, traits: [async]}
      writeFile|outputFile|writeJson|writeJSON|outputJson: {effect: file-write, with: {verb: =upsert, table: "0", data: "1"}, traits: [async]}
      readJsonSync|readJSONSync: {effect: file-read, with: {verb: =select, table: "0"}, traits: [blocking]}
      outputFileSync|writeJsonSync|writeJSONSync|outputJsonSync: {effect: file-write, with: {verb: =upsert, table: "0", data: "1"}, traits: [blocking]}
      move|rename: {effect: file-write, with: {verb: =rename, table: "1", data: "0"}, traits: [async]}
      remove: {effect: file-write, with: {verb: =delete, table: "0"}, traits: [async, idempotent]}
