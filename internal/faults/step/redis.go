package step

import (
	"context"
	"strconv"
	"strings"

	"github.com/gomodule/redigo/redis"
)

// Redis runs one command. The Body is a reply of text as it is, and any other as JSON.
func Redis(ctx context.Context, address string, login Login, command string, arguments ...string) Reply {
	database, _ := strconv.Atoi(login.Database)
	conn, err := redis.DialContext(ctx, "tcp", address,
		redis.DialUsername(login.User), redis.DialPassword(login.Password), redis.DialDatabase(database))
	if err != nil {
		return failure(err)
	}
	defer conn.Close()
	reply, err := redis.DoContext(conn, ctx, command, redis.Args{}.AddFlat(arguments)...)
	if err != nil {
		return failure(err)
	}
	value := replyAsJSON(reply)
	if text, err := redis.String(reply, nil); err == nil || reply == nil {
		return Reply{Body: text, Value: value}
	}
	return Reply{Body: value, Value: value}
}

func replyAsJSON(reply any) string {
	switch value := reply.(type) {
	case int64:
		return strconv.FormatInt(value, 10)
	case string:
		return string(quote(value))
	case []byte:
		return string(quote(string(value)))
	case redis.Error:
		return string(quote(value.Error()))
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = replyAsJSON(item)
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	return "null"
}
