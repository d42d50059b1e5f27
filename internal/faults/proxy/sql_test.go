package proxy

import (
	"fmt"
	"testing"
)

func TestSQLMatching(t *testing.T) {
	for _, test := range []struct {
		pattern, sql string
		want         bool
	}{
		{"insert into orders*", "INSERT  INTO\n\torders(id) VALUES ($1);", true},
		{"INSERT INTO orders *", `/* trace */ INSERT INTO "orders" ("id") VALUES ($1)`, true},
		{"INSERT INTO orders *", "INSERT INTO orders_archive VALUES (1)", false},
		{`UPDATE "orders"*`, "update orders set a=1", true},
		{`*"orders"*`, `DELETE FROM "public"."orders"`, true},
		{"*orders*", "SELECT 1 -- orders", false},
		{"SELECT * FROM t WHERE id = ?", "select * from t where id=$12", true},
		{"SELECT count(*) FROM t WHERE a = %s AND b = :b AND c = %(c)s AND d = @d", "SELECT COUNT(*) FROM t WHERE a = $1 AND b = $2 AND c = $3 AND d = $4", true},
		{"* WHERE id = $1*", "DELETE FROM t WHERE id = 'a''b'", true},
		{"* id = $1::uuid", "SELECT 1 WHERE id = $1 :: UUID", true},
		{"* name = 'Ann'", "SELECT 1 WHERE name = 'ann'", false},
		{"* name = 'A*'", "SELECT 1 WHERE name = 'Ann'", true},
		{"*FOR UPDATE", "SELECT 1 FROM t FOR UPDATE;", true},
		{"COMMIT", "BEGIN; DELETE FROM t; COMMIT", true},
		{"COMMIT", "SELECT $x$; COMMIT;$x$, E'\\'; COMMIT;'", false},
		{"SELECT 1", "SELECT 12", false},
		{"-- nothing", "SELECT 1", false},
	} {
		got := parseStatement(test.sql).matches(&Active{query: sqlPattern(test.pattern)})
		equal(t, test.pattern+" on "+test.sql, got, test.want)
	}
}

func TestSQLKinds(t *testing.T) {
	// The verbs, whether it writes, and whether it ends a transaction.
	for sql, want := range map[string]string{
		"-- ping":                                    "[] false false",
		"(select 1) for update":                      "[SELECT] false false",
		"/* a /* b */ c */ update t set a = 1":       "[UPDATE] true false",
		"WITH a AS (DELETE FROM t) SELECT 1":         "[DELETE] true false",
		"WITH a AS (SELECT 1) INSERT INTO t TABLE a": "[INSERT] true false",
		"WITH a AS (SELECT 1 FOR UPDATE) TABLE a":    "[SELECT] false false",
		"SELECT 'insert' INTO copy":                  "[SELECT] true false",
		"COPY (SELECT 1 FROM t) TO STDOUT":           "[COPY] false false",
		"COPY t (a) FROM STDIN":                      "[COPY] true false",
		"start transaction; truncate t; end":         "[BEGIN TRUNCATE COMMIT] true false",
		"commit":                                     "[COMMIT] true true",
		"ROLLBACK":                                   "[ROLLBACK] false true",
		"ROLLBACK TO SAVEPOINT a":                    "[ROLLBACK] false false",
	} {
		s := parseStatement(sql)
		equal(t, sql, fmt.Sprint(s.verbs, s.writes, s.endsTransaction), want)
	}
}

func FuzzSQL(f *testing.F) {
	f.Add(`WITH "a""b" AS (SELECT $1, E'\'', $x$;$x$ /* c */) TABLE a; -- d`)
	f.Add(`*"a"* = %(b)s`)
	f.Fuzz(func(t *testing.T, sql string) {
		s := parseStatement(sql)
		s.matches(&Active{query: sqlPattern(sql)})
		if len(s.verbs) > 0 && !s.matches(&Active{query: sqlPattern("*")}) {
			t.Error("* does not match")
		}
		equal(t, "after a comment", parseStatement("/* note */ "+sql).shape(), s.shape())
	})
}
