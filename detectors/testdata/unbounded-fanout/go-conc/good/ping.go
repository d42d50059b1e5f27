package ping

import (
	"log"
	"net/http"
	"time"

	"github.com/sourcegraph/conc/pool"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Ping(urls []string) {
	p := pool.New().WithMaxGoroutines(8)
	for _, url := range urls {
		p.Go(func() {
			resp, err := client.Head(url)
			if err != nil {
				log.Print(err)
				return
			}
			defer resp.Body.Close()
			log.Print(url, resp.StatusCode)
		})
	}
	p.Wait()
}
