package app

import (
	"net/http"
)

var sem = make(chan struct{}, 1)
var hits int

func Hit(w http.ResponseWriter, r *http.Request) { sem <- struct{}{}; hits++; <-sem }
