imports: [github.com/hashicorp/go-cleanhttp]
library: go-cleanhttp
uses: [http]
sources: [https://github.com/hashicorp/go-cleanhttp/blob/v0.5.2/cleanhttp.go]
types:
  # These bound the dial and the handshake, but not the wait for a reply.
  cleanhttp:
    names: [github.com/hashicorp/go-cleanhttp]
    members:
      DefaultClient|DefaultPooledClient: {returns: http.Client}
      DefaultTransport|DefaultPooledTransport: {returns: http.Transport}
