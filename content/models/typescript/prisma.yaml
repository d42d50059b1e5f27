imports: ["@prisma/client", .prisma/client, nestjs-prisma, "@prisma/adapter-pg", "@prisma/adapter-neon", "@prisma/adapter-mariadb", "@prisma/adapter-better-sqlite3"]
library: Prisma
sources: [https://github.com/prisma/prisma/tree/main/packages/client/src/runtime]
types:
  prisma.Client:
    names: ["@prisma/client.PrismaClient", "@prisma/client/edge.PrismaClient", "@prisma/client/extension.PrismaClient", .prisma/client.PrismaClient, nestjs-prisma.PrismaService]
    handle: pool
    members:
      "()": {effect: connect, with: {isolation: 0.transactionOptions.isolationLevel}, returns: prisma.Client}
      $extends|$primary|$replica: {returns: self}
      $disconnect: {effect: release, traits: [async]}
      $transaction: {scope: transaction, run: "0", gives: [prisma.Transaction], with: {isolation: 1.isolationLevel}, traits: [async]}
      $queryRaw|$executeRaw: {merge: "0", cases: [{when: {role.sql: "*"}, effect: query, traits: [async]}, {effect: query, with: {sql: "0", args: 1..}, traits: [async]}]}
      $queryRawUnsafe|$executeRawUnsafe: {effect: query, with: {sql: "0", args: 1..}, traits: [async]}
      "*.(findUnique|findUniqueOrThrow|findFirst|findFirstOrThrow)": {effect: db-read, with: {verb: =select, table: $1, where: 0.where, limit: "=1"}, returns: row, traits: [async]}
      "*.findMany": {effect: db-read, with: {verb: =select, table: $1, where: 0.where, limit: 0.take, offset: 0.skip}, returns: rows, traits: [async]}
      "*.(count|aggregate|groupBy)": {effect: db-read, with: {verb: =count, table: $1, where: 0.where}, traits: [async]}
      "*.create": {effect: db-write, with: {verb: =insert, table: $1, data: 0.data}, returns: row, traits: [async]}
      "*.(createMany|createManyAndReturn)": {effect: db-write, with: {verb: =insert, table: $1, data: 0.data, conflict: 0.skipDuplicates}, traits: [async]}
      # update and delete throw P2025 when no row matches; the Many forms return a count.
      "*.update": {effect: db-write, with: {verb: =update, table: $1, where: 0.where, data: 0.data, raises: "=true"}, returns: row, traits: [async]}
      "*.(updateMany|updateManyAndReturn)": {effect: db-write, with: {verb: =update, table: $1, where: 0.where, data: 0.data}, traits: [async]}
      "*.upsert": {effect: db-write, with: {verb: =upsert, table: $1, where: 0.where, data: 0.update, conflict: "=true"}, returns: row, traits: [async]}
      "*.delete": {effect: db-write, with: {verb: =delete, table: $1, where: 0.where, raises: "=true"}, returns: row, traits: [async]}
      "*.deleteMany": {effect: db-write, with: {verb: =delete, table: $1, where: 0.where}, traits: [async]}
    fixes:
      partial-commit: run the writes in prisma.$transaction(async (tx) => { ... }), through tx
      dedup-not-atomic: create the marker and do the work in one prisma.$transaction, through tx
      write-escapes-transaction: write through tx, and pass it to helpers as a Prisma.TransactionClient
      effect-inside-transaction: make the call after await prisma.$transaction(...) returns, or write an outbox row through tx
      publish-before-commit: send it after await prisma.$transaction(...) returns, or write an outbox row through tx
      invalidate-before-commit: drop the cache entry after await prisma.$transaction(...) returns
      dual-write: create an outbox row in the same $transaction, and publish from that table
      lost-update: "use { increment: n }, or updateMany with the version that was read in where, and check count"
      check-then-act: add @unique and catch P2002, or put the condition in the where of updateMany and check count
      unchecked-write-result: read count from the result, and stop when it is 0
      duplicate-delivery: create a row with the event's id under @unique in the same $transaction, and treat P2002 as done
      stale-event-overwrite: "use updateMany with where: { version: { lt: event.version } }"
      unawaited-effect: await the query; Prisma does not send it until it is awaited or .then is called
      unbounded-query: pass take, and page with cursor
      shifting-pagination: "page with where: { id: { gt: lastId } } and orderBy id, in place of skip"
      pool-per-request: create one PrismaClient in a module and import it; each one opens its own pool
  prisma.Transaction:
    names: ["@prisma/client.Prisma.TransactionClient", .prisma/client.Prisma.TransactionClient]
    extends: prisma.Client
    handle: transaction
  prisma.Sql:
    names: ["@prisma/client.Prisma.sql", "@prisma/client.Prisma.raw"]
    members:
      "()": {with: {sql: "0", args: 1..}}
