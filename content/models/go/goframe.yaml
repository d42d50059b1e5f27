imports: [github.com/gogf/gf]
library: GoFrame
sources: [https://github.com/gogf/gf/blob/HEAD/net/ghttp/ghttp_server_config.go, https://github.com/gogf/gf/blob/HEAD/database/gdb/gdb.go, https://github.com/gogf/gf/blob/v1.16.6/database/gdb/gdb_model_insert.go, https://goframe.org/1.16.x/核心组件-重点/数据库ORM/ORM链式操作-重点]
types:
  gf.g:
    names: [github.com/gogf/gf/frame/g]
    members:
      DB: {returns: gdb.DB}
      Model: {with: {table: "0"}, returns: gdb.Model}
      Log: {returns: glog}
  glog:
    names: [github.com/gogf/gf/os/glog, github.com/gogf/gf/os/glog.Logger]
    members:
      Print|Printf|Debug|Debugf|Info|Infof|Notice|Noticef|Warning|Warningf|Error|Errorf|Critical|Criticalf: {effect: log, with: {data: "*"}, traits: [infallible]}
  # ClientMaxBodySize holds a body to 8 MB by default, so reading it whole is safe.
  ghttp.Request:
    names: [github.com/gogf/gf/net/ghttp.Request]
    entry: request
    members:
      Body|Request.Body: {property: true, returns: data}
      GetBody|GetBodyString: {returns: data}
      Parse: {returns: data, with: {into: "0"}}
      Response.(WriteStatus|WriteStatusExit|WriteHeader): {effect: respond, with: {status: "0", body: 1..}, traits: [infallible]}
    fixes:
      false-success: reply with r.Response.WriteStatusExit(http.StatusInternalServerError)
      ack-on-failure: reply with r.Response.WriteStatusExit(http.StatusInternalServerError) so that the sender delivers it again
  # The transaction travels in the context, so statements join whatever one is open around them.
  gdb.base:
    handle: ambient
    members:
      Transaction: {scope: transaction, run: last, gives: ["@0", gdb.DB]}
    fixes:
      partial-commit: make the writes inside g.DB().Transaction, with the context that it gives the callback
      lost-update: use Increment or Decrement, or read with LockUpdate() inside the transaction
      unchecked-write-result: read result.RowsAffected() and treat 0 as having lost
      unbounded-query: add Limit and page by key
  gdb.DB:
    names: [github.com/gogf/gf/database/gdb.DB, github.com/gogf/gf/database/gdb.TX]
    extends: gdb.base
    members:
      Ctx|Schema: {returns: self}
      Model: {with: {table: "0"}, returns: gdb.Model}
      Begin: {effect: begin, returns: gdb.DB}
      Commit: {effect: commit}
      Rollback: {effect: rollback}
  gdb.Model:
    names: [github.com/gogf/gf/database/gdb.Model]
    extends: gdb.base
    fluent: true
    members:
      Where|WhereOr: {mutates: true, cases: [{when: {"1": "*"}, with: {where: "0:1"}}, {with: {where: "0"}}]}
      WherePri|WhereIn|WhereNotIn|WhereNot|WhereNull|WhereNotNull|WhereLike|WhereBetween|WhereLT|WhereLTE|WhereGT|WhereGTE|Wheref: {mutates: true, with: {where: "*"}}
      Data: {mutates: true, cases: [{when: {"1": "*"}, with: {data: "0:1"}}, {with: {data: "0"}}]}
      Limit|Page: {mutates: true, with: {limit: last}}
      LockUpdate|LockShared: {mutates: true, with: {lock: =true}}
      One|Value: {effect: db-read, with: {verb: =select, limit: =1}, returns: row}
      All|Array: {effect: db-read, with: {verb: =select}, returns: rows}
      # Scan reads one row into a struct and all of them into a slice, so it is not called unbounded.
      Scan: {effect: db-read, with: {verb: =select, into: "0", capacity: =true}}
      Count|Sum|Min|Max|Avg: {effect: db-read, with: {verb: =count}}
      Insert|InsertAndGetId: {effect: db-write, with: {verb: =insert, data: "0"}}
      InsertIgnore: {effect: db-write, with: {verb: =insert, data: "0", conflict: =true}}
      Save|Replace: {effect: db-write, with: {verb: =upsert, data: "0", conflict: =true}}
      Update|UpdateAndGetAffected: {effect: db-write, with: {verb: =update, data: "0", where: 1..}}
      Increment|Decrement: {effect: db-write, with: {verb: =update, data: "0:1", relative: =true}}
      Delete: {effect: db-write, with: {verb: =delete, where: "*"}}
