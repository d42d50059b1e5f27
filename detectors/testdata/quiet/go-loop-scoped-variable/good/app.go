package app

import (
	"fmt"
	"sync"
)

func Print(batches [][]int) {
	var wg sync.WaitGroup
	for _, batch := range batches {
		total := 0
		wg.Add(1)
		go func() {
			defer wg.Done()
			for _, v := range batch {
				total += v
			}
			fmt.Println(total)
		}()
	}
	wg.Wait()
}
