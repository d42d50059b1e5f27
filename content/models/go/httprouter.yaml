imports: [github.com/julienschmidt/httprouter]
library: httprouter
uses: [http]
sources: [https://github.com/julienschmidt/httprouter/blob/v1.3.0/router.go]
types:
  httprouter:
    names: [github.com/julienschmidt/httprouter]
    members:
      New: {returns: httprouter.Router}
  httprouter.Router:
    names: [github.com/julienschmidt/httprouter.Router]
    members:
      GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS: {scope: request, run: "1", gives: [http.ResponseWriter, http.Request], with: {url: "0", method: $member}}
      Handle|Handler|HandlerFunc: {scope: request, run: "2", gives: [http.ResponseWriter, http.Request], with: {method: "0", url: "1"}}
