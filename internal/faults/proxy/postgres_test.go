package proxy

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/faultline/faultline/internal/testenv"
)

var schemas atomic.Int32

// A database is an empty table t, reached both directly and through a proxy.
type database struct {
	*rig
	t      *testing.T
	ctx    context.Context
	schema string
	direct *pgx.Conn
}

func newDatabase(t *testing.T) *database {
	testenv.Require(t, testenv.Postgres)
	d := &database{rig: newRig(t, Postgres, postgresAddr(), 1), t: t, schema: fmt.Sprint("s", schemas.Add(1))}
	var cancel func()
	d.ctx, cancel = context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	d.direct = d.connectTo(postgresAddr(), "")
	must(d.direct.Exec(d.ctx, "CREATE SCHEMA "+d.schema+"; CREATE TABLE t (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)"))
	return d
}

// connectTo leaves sslmode at prefer, so every connection starts with an SSL request.
func (d *database) connectTo(addr, options string) *pgx.Conn {
	conn := must(pgx.Connect(d.ctx, "postgres://postgres@"+addr+"/postgres?search_path="+d.schema+options))
	d.t.Cleanup(func() { conn.Close(context.Background()) })
	return conn
}

func (d *database) connect() *pgx.Conn { return d.connectTo(d.addr, "") }

func (d *database) rows() (ids string) {
	must(0, d.direct.QueryRow(d.ctx, "SELECT coalesce(string_agg(id::text, ' ' ORDER BY id), '') FROM t").Scan(&ids))
	return ids
}

func (d *database) insert(conn *pgx.Conn, id int) error {
	_, err := conn.Exec(d.ctx, "INSERT INTO t VALUES ($1)", id)
	return err
}

func inEveryMode(t *testing.T, test func(*testing.T, *database, func() *pgx.Conn)) {
	for _, mode := range []string{"simple_protocol", "exec", "cache_statement"} {
		t.Run(mode, func(t *testing.T) {
			d := newDatabase(t)
			test(t, d, func() *pgx.Conn { return d.connectTo(d.addr, "&default_query_exec_mode="+mode) })
		})
	}
}

func TestPostgresErrorReachesStatementsAlreadyCached(t *testing.T) {
	inEveryMode(t, func(t *testing.T, d *database, connect func() *pgx.Conn) {
		conn := connect()
		must(0, d.insert(conn, 1))
		rule := d.add(Rule{Action: Fail, Query: "insert  into T values(?);", Message: "disk full", Code: "53100", Times: 1})
		failure, _ := errors.AsType[*pgconn.PgError](d.insert(conn, 2))
		if failure == nil || failure.Code != "53100" || failure.Message != "disk full" {
			t.Fatalf("got %v", failure)
		}
		must(0, d.insert(conn, 3))
		equal(t, "rows", d.rows(), "1 3")
		equal(t, "hits", rule.Hits(), 1)
		equal(t, "answers", len(d.take(Answered)), 2)
	})
}

func TestPostgresErrorAbortsTheTransaction(t *testing.T) {
	inEveryMode(t, func(t *testing.T, d *database, connect func() *pgx.Conn) {
		conn := connect()
		d.add(Rule{Action: Fail, Command: "insert", Nth: 2})
		tx := must(conn.Begin(d.ctx))
		must(0, d.insert(conn, 1))
		failsWith(t, d.insert(conn, 2), "injected fault")
		failsWith(t, d.insert(conn, 3), "current transaction is aborted")
		equal(t, "commit", tx.Commit(d.ctx), pgx.ErrTxCommitRollback)
		must(0, d.insert(conn, 4))
		equal(t, "rows", d.rows(), "4")
	})
}

func TestPostgresFailedCommitEndsTheTransaction(t *testing.T) {
	d := newDatabase(t)
	conn := d.connect()
	d.add(Rule{Action: Fail, Command: "COMMIT", Code: "40001"})
	for _, commit := range []func() error{
		func() error { return conn.PgConn().Exec(d.ctx, "commit").Close() },
		func() error { return conn.PgConn().ExecParams(d.ctx, "END", nil, nil, nil, nil).Read().Err },
		func() error { return conn.PgConn().ExecParams(d.ctx, "COMMIT", nil, nil, nil, nil).Read().Err },
	} {
		must(conn.Exec(d.ctx, "BEGIN"))
		must(0, d.insert(conn, 1))
		failsWith(t, commit(), "SQLSTATE 40001")
		equal(t, "transaction status", conn.PgConn().TxStatus(), 'I')
	}
	must(0, d.insert(conn, 2))
	equal(t, "rows", d.rows(), "2")
}

func TestPostgresErrorSkipsTheRestOfAPipeline(t *testing.T) {
	d := newDatabase(t)
	conn := d.connect().PgConn()
	d.add(Rule{Action: Fail, Query: "* VALUES (2)"})
	pipeline := conn.StartPipeline(d.ctx)
	for _, segment := range [][]int{{1, 2, 3}, {4}} {
		for _, id := range segment {
			pipeline.SendQueryParams(fmt.Sprintf("INSERT INTO t VALUES (%d)", id), nil, nil, nil, nil)
		}
		pipeline.SendPipelineSync()
	}
	must(0, pipeline.Flush())
	failsWith(t, pipeline.Close(), "injected fault")
	equal(t, "rows", d.rows(), "4")
	equal(t, "answers", d.answers(), "INSERT INTO t VALUES (1) > INSERT 0 1 | INSERT INTO t VALUES (3) > injected fault | INSERT INTO t VALUES (4) > INSERT 0 1")
}

func TestPostgresLosesTheAnswerOnlyOnceItIsCommitted(t *testing.T) {
	inEveryMode(t, func(t *testing.T, d *database, connect func() *pgx.Conn) {
		d.add(Rule{Action: LoseResponse, Command: "INSERT", Times: 1})
		d.add(Rule{Action: Drop, Command: "INSERT", Times: 1})
		d.add(Rule{Action: LoseResponse, Query: "commit"})
		failsWith(t, d.insert(connect(), 1), "")
		equal(t, "rows after the lost answer", d.rows(), "1")
		failsWith(t, d.insert(connect(), 2), "")
		conn := connect()
		tx := must(conn.Begin(d.ctx))
		must(0, d.insert(conn, 3))
		failsWith(t, tx.Commit(d.ctx), "")
		equal(t, "rows", d.rows(), "1 3")
	})
}

func TestPostgresHoldForcesALostUpdate(t *testing.T) {
	inEveryMode(t, func(t *testing.T, d *database, connect func() *pgx.Conn) {
		must(0, d.insert(d.direct, 0))
		d.add(Rule{Action: Hold, Query: "SELECT * FROM t *", Phase: OnResponse, Until: 3})
		done := make(chan error)
		for range 3 {
			conn := connect()
			go func() {
				var id int
				readErr := conn.QueryRow(d.ctx, "SELECT id FROM t WHERE id >= $1", 0).Scan(&id)
				_, err := conn.Exec(d.ctx, "UPDATE t SET id = $1", id+1)
				done <- errors.Join(readErr, err)
			}()
		}
		must(0, errors.Join(<-done, <-done, <-done))
		equal(t, "three increments", d.rows(), "1")
	})
}

func TestPostgresKillComesBeforeOrAfterTheWrite(t *testing.T) {
	for phase, want := range map[Phase]string{OnRequest: "", OnResponse: "1"} {
		d := newDatabase(t)
		seen := make(chan string, 1)
		d.add(Rule{Action: Kill, Command: "INSERT", Phase: phase, Victim: "app", Kill: func() { seen <- d.rows() }})
		failsWith(t, d.insert(d.connect(), 1), "")
		equal(t, "rows at the kill", <-seen, want)
		equal(t, "rows after it", d.rows(), want)
	}
}

func TestPostgresReportsRealErrors(t *testing.T) {
	d := newDatabase(t)
	conn := d.connect()
	must(0, d.insert(conn, 1))
	must(0, conn.Ping(d.ctx))
	failsWith(t, d.insert(conn, 1), "23505") // deferred, so raised at the Sync
	failsWith(t, conn.PgConn().ExecParams(d.ctx, "SELEC", nil, nil, nil, nil).Read().Err, "42601")
	must(conn.Exec(d.ctx, "SELECT 1; SELECT 2, 3 UNION SELECT 4, 5"))
	equal(t, "answers", d.answers(), `INSERT INTO t VALUES ($1) > INSERT 0 1 | `+
		`INSERT INTO t VALUES ($1) > INSERT 0 1duplicate key value violates unique constraint "t_id_key" (SQLSTATE 23505) | `+
		`SELEC > syntax error at or near "SELEC" (SQLSTATE 42601) | SELECT 1; SELECT 2, 3 UNION SELECT 4, 5 > SELECT 2`)
}

func TestPostgresKeepsAStatementThatAFailedParseWouldReplace(t *testing.T) {
	d := newDatabase(t)
	conn := d.connect().PgConn()
	must(conn.Prepare(d.ctx, "p", "SELECT 1", nil))
	_, err := conn.Prepare(d.ctx, "p", "DELETE FROM t", nil)
	failsWith(t, err, "42P05")
	must(0, conn.ExecPrepared(d.ctx, "p", nil, nil, nil).Read().Err)
	equal(t, "answers", d.answers(), "SELECT 1 > SELECT 1")
}

func TestPostgresCopy(t *testing.T) {
	d := newDatabase(t)
	conn := d.connect().PgConn()
	var data, back strings.Builder
	for id := range 30000 {
		fmt.Fprintln(&data, id)
	}
	d.add(Rule{Action: Delay, Command: "COPY", Phase: OnResponse})
	_, err := conn.CopyFrom(d.ctx, strings.NewReader("x\n"+data.String()), "COPY t FROM STDIN")
	failsWith(t, err, "22P02")
	d.take(Answered)
	must(conn.CopyFrom(d.ctx, strings.NewReader(data.String()), "COPY t FROM STDIN"))
	must(conn.CopyTo(d.ctx, &back, "COPY t TO STDOUT"))
	equal(t, "the data came back", back.String() == data.String(), true)
	equal(t, "answers", d.answers(), "COPY t FROM STDIN > COPY 30000 | COPY t TO STDOUT > COPY 30000")
}

// say sends raw messages, and returns the types of the answers up to one of type last.
func say(front *pgproto3.Frontend, last byte, messages ...pgproto3.FrontendMessage) (types string) {
	for _, message := range messages {
		front.Send(message)
	}
	must(0, front.Flush())
	for !strings.HasSuffix(types, string(last)) {
		types += string(must(must(front.Receive()).Encode(nil))[0])
	}
	return types
}

// libpq sends a Sync before COPY's data, which the server ignores. Cursors send Flush and no Sync.
func TestPostgresFollowsCopyAndFlushInTheExtendedProtocol(t *testing.T) {
	d := newDatabase(t)
	front := d.connect().PgConn().Frontend()
	d.add(Rule{Action: Delay, Phase: OnResponse})
	bind, execute, sync := &pgproto3.Bind{}, &pgproto3.Execute{}, &pgproto3.Sync{}
	equal(t, "start", say(front, 'G', &pgproto3.Parse{Query: "COPY t FROM STDIN"}, bind, execute, sync), "12G")
	equal(t, "data", say(front, 'Z', &pgproto3.CopyData{Data: []byte("1\n2\n")}, &pgproto3.CopyDone{}, sync), "CZ")
	equal(t, "cursor", say(front, 's', &pgproto3.Parse{Query: "TABLE t"}, bind, &pgproto3.Execute{MaxRows: 1}, &pgproto3.Flush{}), "12Ds")
	equal(t, "rest", say(front, 'Z', execute, sync), "DCZ")
	equal(t, "answers", d.answers(), "COPY t FROM STDIN > COPY 2 | TABLE t > | TABLE t > SELECT 1")
}

func TestPostgresPassesCancelsNotificationsAndPasswords(t *testing.T) {
	d := newDatabase(t)
	conn := d.connect()
	done := make(chan error)
	go func() { done <- conn.PgConn().Exec(d.ctx, "SELECT pg_sleep(60)").Close() }()
	eventually(t, "the query sleeps", func() (sleeps bool) {
		must(0, d.direct.QueryRow(d.ctx, "SELECT count(*) > 0 FROM pg_stat_activity WHERE wait_event = 'PgSleep'").Scan(&sleeps))
		return sleeps
	})
	must(0, conn.PgConn().CancelRequest(d.ctx))
	failsWith(t, <-done, "57014")

	must(conn.Exec(d.ctx, "LISTEN news"))
	must(d.direct.Exec(d.ctx, "NOTIFY news, 'hello'; DROP ROLE IF EXISTS guarded; CREATE ROLE guarded LOGIN PASSWORD 'right'"))
	equal(t, "notification", must(conn.WaitForNotification(d.ctx)).Payload, "hello")

	must(0, d.connectTo(d.addr, "&user=guarded&password=right").Ping(d.ctx))
	_, err := pgx.Connect(d.ctx, "postgres://guarded:wrong@"+d.addr+"/postgres")
	failsWith(t, err, "28P01")
}

func TestPostgresPassesLargeValues(t *testing.T) {
	d := newDatabase(t)
	sent, back := strings.Repeat("0123456789", 300_000), ""
	must(0, d.connect().QueryRow(d.ctx, "SELECT $1::text", sent).Scan(&back))
	equal(t, "the value came back", back == sent, true)
}
