imports: [github.com/nsqio/go-nsq]
library: go-nsq
sources: [https://github.com/nsqio/go-nsq/blob/25644c396a6e/doc.go, https://github.com/nsqio/go-nsq/blob/0c080a7b6c94/producer.go]
types:
  nsq:
    names: [github.com/nsqio/go-nsq]
    members:
      NewProducer: {effect: connect, returns: nsq.Producer}
    fixes:
      pool-per-request: call nsq.NewProducer once at start-up and share it
  nsq.Producer:
    names: [github.com/nsqio/go-nsq.Producer]
    members:
      Publish|MultiPublish: {effect: publish, with: {url: "0", body: "1"}}
      PublishAsync|MultiPublishAsync: {effect: publish, with: {url: "0", body: "1"}, traits: [buffered]}
      Stop: {effect: release, traits: [infallible]}
    fixes:
      publish-before-commit: publish after Commit has succeeded, or from an outbox relay
      dual-write: store the message in an outbox table in the same transaction, and let a relay publish it
  nsq.Message:
    names: [github.com/nsqio/go-nsq.Message]
    entry: message
    traits: [ack-on-return]
    fixes:
      ack-on-failure: return the error, which requeues the message; nil marks it done
