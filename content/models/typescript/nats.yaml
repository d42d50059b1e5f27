imports: [nats, "@nats-io/transport-node", "@nats-io/nats-core", "@nats-io/jetstream"]
library: NATS
sources: [https://github.com/nats-io/nats.js/blob/main/core/src/core.ts, https://github.com/nats-io/nats.js/blob/main/jetstream/src/types.ts, https://github.com/nats-io/nats.js/blob/main/jetstream/src/jsmsg.ts]
types:
  nats:
    names: [nats, "@nats-io/transport-node", "@nats-io/nats-core", "@nats-io/jetstream"]
    members:
      connect: {effect: connect, returns: nats.Connection, traits: [async]}
      jetstream: {returns: nats.JetStream}
  # Core NATS delivers at most once, and publish only fills a buffer.
  nats.Connection:
    names: [nats.NatsConnection, "@nats-io/transport-node.NatsConnection", "@nats-io/nats-core.NatsConnection"]
    members:
      publish: {effect: publish, with: {url: "0", body: "1"}, traits: [buffered]}
      request: {effect: http, with: {url: "0", body: "1"}, traits: [async]}
      jetstream: {returns: nats.JetStream}
      close|drain: {effect: release}
  nats.JetStream:
    names: [nats.JetStreamClient, "@nats-io/jetstream.JetStreamClient"]
    extends: nats.Fixes
    defaults: {durable: "true"}
    members:
      publish: {effect: publish, with: {url: "0", body: "1", key: 2.msgID}, traits: [async]}
      consumers.get: {with: {url: "0"}, returns: nats.Consumer}
  nats.Consumer:
    names: [nats.Consumer, "@nats-io/jetstream.Consumer"]
    extends: nats.Fixes
    defaults: {durable: "true"}
    members:
      consume|fetch:
        cases:
          - {when: {0.callback: "*"}, scope: message, run: 0.callback, gives: [nats.Message], returns: data}
          - {effect: receive, returns: nats.Messages, traits: [async]}
      next: {effect: receive, returns: nats.Message, traits: [async]}
  nats.Messages:
    element: nats.Message
  nats.Message:
    names: [nats.JsMsg, "@nats-io/jetstream.JsMsg"]
    extends: nats.Fixes
    members:
      ack: {effect: ack, traits: [infallible]}
      ackAck: {effect: ack, traits: [async]}
      nak: {effect: nack, with: {requeue: =true, delay: "0"}, traits: [infallible]}
      term: {effect: nack, with: {requeue: =false}, traits: [infallible]}
  nats.Fixes:
    fixes:
      ack-before-processing: call msg.ack() after the work has succeeded
      poison-message: set max_deliver on the consumer, and call msg.term() for a message that cannot succeed
