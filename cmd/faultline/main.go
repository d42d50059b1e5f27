// Command faultline tells you how your code fails in production.
package main

import (
	"context"
	"os"

	"github.com/faultline/faultline/internal/cache"
	"github.com/faultline/faultline/internal/cli"
	_ "github.com/faultline/faultline/internal/heap"
)

func main() {
	ctx := context.Background()
	if dir, err := cache.Folder(); err == nil { // doctor reports the lack of one
		ctx = cache.With(ctx, cache.New(dir))
	}
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
