package visits

import "github.com/gomodule/redigo/redis"

type Counter struct {
	pool *redis.Pool
}

func (c *Counter) Add(page string) error {
	conn := c.pool.Get()
	defer conn.Close()
	if _, err := conn.Do("INCR", "visits:"+page); err != nil {
		return err
	}
	return nil
}
