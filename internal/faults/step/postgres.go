package step

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/url"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
)

// SQL runs statements on PostgreSQL. The Body is a JSON array of the last statement's rows. With
// arguments, each text or nil, it uses the extended protocol.
func SQL(ctx context.Context, address string, login Login, sql string, arguments [][]byte) Reply {
	user := cmp.Or(login.User, "postgres")
	source := url.URL{
		Scheme: "postgres", User: url.UserPassword(user, login.Password), Host: address,
		Path: "/" + cmp.Or(login.Database, user), RawQuery: "sslmode=disable&target_session_attrs=any",
	}
	conn, err := pgconn.Connect(ctx, source.String())
	if err != nil {
		return refusal(err)
	}
	defer conn.Close(ctx)
	last := &pgconn.Result{}
	if len(arguments) > 0 {
		last = conn.ExecParams(ctx, sql, arguments, nil, nil, nil).Read()
		err = last.Err
	} else {
		var all []*pgconn.Result
		if all, err = conn.Exec(ctx, sql).ReadAll(); len(all) > 0 {
			last = all[len(all)-1]
		}
	}
	if err != nil {
		return refusal(err)
	}
	return Reply{Body: rowsAsJSON(last), RowsAffected: last.CommandTag.RowsAffected()}
}

func refusal(err error) Reply {
	if server, ok := errors.AsType[*pgconn.PgError](err); ok {
		return Reply{Error: server.Message, SQLState: server.Code}
	}
	return failure(err)
}

// rowsAsJSON writes by hand to keep the columns in order.
func rowsAsJSON(result *pgconn.Result) string {
	out := []byte{'['}
	for i, row := range result.Rows {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, '{')
		for j, cell := range row {
			if j > 0 {
				out = append(out, ',')
			}
			column := result.FieldDescriptions[j]
			out = append(append(append(out, quote(column.Name)...), ':'), cellAsJSON(column.DataTypeOID, cell)...)
		}
		out = append(out, '}')
	}
	return string(append(out, ']'))
}

func cellAsJSON(oid uint32, text []byte) []byte {
	if text == nil {
		return []byte("null")
	}
	switch oid {
	case pgtype.BoolOID:
		if string(text) == "t" {
			return []byte("true")
		}
		return []byte("false")
	case pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.OIDOID, pgtype.Float4OID, pgtype.Float8OID,
		pgtype.NumericOID, pgtype.JSONOID, pgtype.JSONBOID:
		if json.Valid(text) { // NaN and Infinity are not
			return text
		}
	}
	return quote(string(text))
}

func quote(text string) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return bytes.TrimSpace(out.Bytes())
}
