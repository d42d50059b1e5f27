imports: ["@google-cloud/pubsub"]
library: Google Cloud Pub/Sub
sources: [https://github.com/googleapis/nodejs-pubsub/blob/06e04fc98f14/src/subscription.ts, https://cloud.google.com/nodejs/docs/reference/pubsub/4.3.3/pubsub/message, https://github.com/googleapis/nodejs-pubsub/blob/044aafa965f0/src/topic.ts]
types:
  pubsub.Client:
    names: ["@google-cloud/pubsub.PubSub"]
    members:
      topic: {with: {url: "0"}, returns: pubsub.Topic}
      subscription: {with: {url: "0"}, returns: pubsub.Subscription}
  pubsub.Topic:
    names: ["@google-cloud/pubsub.Topic"]
    extends: pubsub.Fixes
    members:
      publish|publishJSON|publishMessage: {effect: publish, with: {body: "0", durable: =true}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      subscription: {with: {url: "0"}, returns: pubsub.Subscription}
  pubsub.Subscription:
    names: ["@google-cloud/pubsub.Subscription"]
    extends: pubsub.Fixes
    members:
      "on":
        cases:
          - {when: {"0": message}, scope: message, run: "1", gives: [pubsub.Message], with: {durable: =true}, returns: self, traits: [drops-result]}
          - {returns: self}
  # Redelivery is capped by the subscription, not the code, so a nack has no requeue role.
  pubsub.Message:
    names: ["@google-cloud/pubsub.Message"]
    extends: pubsub.Fixes
    members:
      ack: {effect: ack, traits: [infallible]}
      nack: {effect: nack, traits: [infallible]}
      ackWithResponse: {effect: ack, traits: [async]}
      nackWithResponse: {effect: nack, traits: [async]}
  pubsub.Fixes:
    fixes:
      ack-before-processing: call message.ack() after the work has succeeded
      ack-on-failure: call message.nack() and give the subscription a dead-letter topic
      duplicate-delivery: store message.id under a unique key in the same transaction as the work
      publish-before-commit: publish after the transaction has committed, or write an outbox row in it
      dual-write: write an outbox row in the transaction, and publish from that table
