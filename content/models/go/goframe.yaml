imports: [github.com/gogf/gf]
library: GoFrame
sources: [https://github.com/gogf/gf/blob/01ffff04c3e4/net/ghttp/ghttp_server_config.go, https://github.com/gogf/gf/blob/01262d036054/net/ghttp/ghttp_request_param.go, https://github.com/gogf/gf/blob/0a828aaed37c/net/ghttp/ghttp_response_write.go, https://github.com/gogf/gf/blob/077d8b9f480c/frame/g/g_object.go, https://github.com/gogf/gf/blob/1cb603d418a9/os/glog/glog_api.go, https://github.com/gogf/gf/blob/006995de32f1/database/gdb/gdb.go, https://github.com/gogf/gf/blob/01a3dd1eb070/database/gdb/gdb_core_transaction.go, https://github.com/gogf/gf/blob/00e56dce253e/database/gdb/gdb_model_select.go, https://github.com/gogf/gf/blob/28c47f05ea4a/database/gdb/gdb_model_where.go, https://github.com/gogf/gf/blob/42673c383a47/database/gdb/gdb_model_whereor.go, https://github.com/gogf/gf/blob/00601bd95a02/database/gdb/gdb_model_insert.go, https://github.com/gogf/gf/blob/03c3b8122238/database/gdb/gdb_model_update.go, https://github.com/gogf/gf/blob/03c3b8122238/database/gdb/gdb_model_delete.go, https://github.com/gogf/gf/blob/356856a43608/database/gdb/gdb_model_lock.go]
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
      WherePri|WhereIn|WhereNotIn|WhereNot|WhereNull|WhereNotNull|WhereLike|WhereBetween|WhereLT|WhereLTE|WhereGT|WhereGTE|Wheref|WhereNotLike|WhereNotBetween|WhereExists|WhereNotExists: {mutates: true, with: {where: "*"}}
      Data: {mutates: true, cases: [{when: {"1": "*"}, with: {data: "0:1"}}, {with: {data: "0"}}]}
      Limit|Page: {mutates: true, with: {limit: last}}
      LockUpdate|LockShared: {mutates: true, with: {lock: =true}}
      # A read takes Where's arguments too, after the fields or the pointer if it has those.
      One: {effect: db-read, with: {verb: =select, limit: =1}, returns: row, cases: &filtered [{when: {"1": "*"}, with: {where: "0:1"}}, {with: {where: "0"}}]}
      All: {effect: db-read, with: {verb: =select}, returns: rows, cases: *filtered}
      Value: {effect: db-read, with: {verb: =select, limit: =1}, returns: row, cases: &filteredAfter [{when: {"2": "*"}, with: {where: "1:2"}}, {with: {where: "1"}}]}
      Array: {effect: db-read, with: {verb: =select}, returns: rows, cases: *filteredAfter}
      # Scan reads one row into a struct and all of them into a slice, so it is not called unbounded.
      Scan: {effect: db-read, with: {verb: =select, into: "0", capacity: =true}, cases: *filteredAfter}
      Count: {effect: db-read, with: {verb: =count}, cases: *filtered}
      Sum|Min|Max|Avg: {effect: db-read, with: {verb: =count}}
      Insert|InsertAndGetId: {effect: db-write, with: {verb: =insert, data: "0"}}
      InsertIgnore: {effect: db-write, with: {verb: =insert, data: "0", conflict: =true}}
      Save|Replace: {effect: db-write, with: {verb: =upsert, data: "0", conflict: =true}}
      Update|UpdateAndGetAffected: {effect: db-write, with: {verb: =update, data: "0", where: 1..}}
      Increment|Decrement: {effect: db-write, with: {verb: =update, data: "0:1", relative: =true}}
      Delete: {effect: db-write, with: {verb: =delete, where: "*"}}
