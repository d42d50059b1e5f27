imports: [github.com/zeromicro/go-zero]
library: go-zero
sources: [https://github.com/zeromicro/go-zero/blob/v1.11.0/core/stores/sqlx/sqlconn.go, https://github.com/zeromicro/go-zero/blob/v1.11.0/rest/httpx/responses.go, https://github.com/zeromicro/go-zero/blob/v1.11.0/core/logx/logger.go]
types:
  gozero.httpx:
    names: [github.com/zeromicro/go-zero/rest/httpx]
    traits: [infallible]
    members:
      Ok|OkJson|OkJsonCtx: {effect: respond, with: {status: =200, body: last}}
      Error: {effect: respond, with: {status: =400, body: "1"}}
      ErrorCtx: {effect: respond, with: {status: =400, body: "2"}}
      WriteJson: {effect: respond, with: {status: "1", body: "2"}}
      WriteJsonCtx: {effect: respond, with: {status: "2", body: "3"}}
  gozero.logx:
    names: [github.com/zeromicro/go-zero/core/logx, github.com/zeromicro/go-zero/core/logx.Logger, github.com/zeromicro/go-zero/core/logc]
    members:
      WithContext|WithFields|WithDuration: {returns: gozero.logx}
      Error|Errorf|Errorv|Errorw|Info|Infof|Infov|Infow|Debug|Debugf|Debugv|Debugw|Slow|Slowf: {effect: log, with: {data: "*"}, traits: [infallible]}
  gozero.sqlx:
    names: [github.com/zeromicro/go-zero/core/stores/sqlx]
    members:
      NewMysql|NewSqlConn|NewSqlConnFromDB: {returns: gozero.Conn}
      NewSqlConnFromSession: {returns: "@0"}
  gozero.Session:
    names: [github.com/zeromicro/go-zero/core/stores/sqlx.Session]
    members:
      Exec: {effect: query, with: {sql: "0", args: 1..}, traits: [takes-context]}
      ExecCtx: {effect: query, with: {context: "0", sql: "1", args: 2..}, traits: [takes-context]}
      QueryRow|QueryRowPartial: {effect: query, with: {into: "0", sql: "1", args: 2.., limit: =1}, traits: [takes-context]}
      QueryRowCtx|QueryRowPartialCtx: {effect: query, with: {context: "0", into: "1", sql: "2", args: 3.., limit: =1}, traits: [takes-context]}
      QueryRows|QueryRowsPartial: {effect: query, with: {into: "0", sql: "1", args: 2..}, traits: [takes-context]}
      QueryRowsCtx|QueryRowsPartialCtx: {effect: query, with: {context: "0", into: "1", sql: "2", args: 3..}, traits: [takes-context]}
    fixes:
      partial-commit: run both writes on the session of conn.TransactCtx
      write-escapes-transaction: write through the callback's session; conn takes another connection and commits alone
      dropped-deadline: pass ctx to the Ctx form, such as ExecCtx
  gozero.Conn:
    names: [github.com/zeromicro/go-zero/core/stores/sqlx.SqlConn]
    extends: gozero.Session
    handle: pool
    members:
      Transact: {scope: transaction, run: "0", gives: [gozero.Tx]}
      TransactCtx: {scope: transaction, run: "1", with: {context: "0"}, gives: ["@0", gozero.Tx]}
  gozero.Tx:
    extends: gozero.Session
    handle: transaction
