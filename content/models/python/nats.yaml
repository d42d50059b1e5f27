imports: [nats]
library: NATS JetStream
sources: [https://github.com/nats-io/nats.py/blob/HEAD/nats/js/client.py, https://github.com/nats-io/nats.py/blob/HEAD/nats/aio/msg.py]
types:
  nats:
    names: [nats]
    members:
      connect: {effect: connect, returns: nats.Client, traits: [async]}
    fixes:
      pool-per-request: connect once, at start-up
  nats.Client:
    names: [nats.NATS]
    members:
      jetstream: {returns: nats.JetStream}
  nats.fixes:
    fixes:
      ack-before-processing: await msg.ack() after the work has succeeded
      ack-on-failure: await msg.nak(delay=...) for a message that failed
  nats.JetStream:
    names: [nats.js.JetStreamContext, nats.js.client.JetStreamContext]
    extends: nats.fixes
    members:
      publish: {effect: publish, with: {url: 0|subject, body: 1|payload, headers: headers, timeout: timeout|=5}, traits: [async]}
      subscribe:
        cases:
          - {when: {cb|2: "?"}, scope: message, run: cb|2, gives: [nats.Msg], with: {url: 0|subject, durable: =true}}
          - {returns: data}
      pull_subscribe: {with: {url: 0|subject}, returns: nats.PullSubscription}
  nats.PullSubscription:
    extends: nats.fixes
    members:
      fetch: {effect: receive, with: {durable: =true, delay: =true}, returns: nats.Msg, traits: [async]}
  nats.Msg:
    names: [nats.aio.msg.Msg]
    extends: nats.fixes
    element: nats.Msg
    members:
      ack|ack_sync: {effect: ack, traits: [async]}
      nak|term: {effect: nack, traits: [async]}
