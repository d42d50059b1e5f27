imports: [golang.org/x/oauth2]
library: golang.org/x/oauth2
uses: [http]
sources: [https://github.com/golang/oauth2/blob/master/oauth2.go]
types:
  # The client takes its transport and timeout from one that the context may carry, so its timeout is not known.
  # An empty context carries none.
  oauth2:
    names: [golang.org/x/oauth2]
    members:
      NewClient: &client {returns: http.Client, cases: [{when: {"0": Background}}, {when: {"0": TODO}}, {with: {timeout: "0"}}]}
  oauth2.Config:
    names: [golang.org/x/oauth2.Config]
    members:
      Client: *client
