imports: [github.com/emicklei/go-restful]
library: go-restful
sources: [https://github.com/emicklei/go-restful/blob/v3.14.0/response.go]
types:
  restful.Response:
    names: [github.com/emicklei/go-restful.Response]
    entry: request
    traits: [infallible]
    members:
      WriteEntity|WriteAsJson|WriteAsXml|WriteJson: {effect: respond, with: {status: =200, body: "0"}}
      WriteHeader|WriteHeaderAndEntity|WriteHeaderAndJson|WriteHeaderAndXml|WriteError|WriteErrorString|WriteServiceError: {effect: respond, with: {status: "0", body: "1"}}
    fixes:
      false-success: reply with resp.WriteError(http.StatusInternalServerError, err) and return
