imports: [kombu]
library: Kombu
sources: [https://github.com/celery/kombu/blob/HEAD/kombu/message.py, https://github.com/celery/kombu/blob/HEAD/kombu/messaging.py, https://github.com/celery/kombu/blob/001a32a870f8/kombu/__init__.py]
types:
  kombu.fixes:
    fixes:
      ack-before-processing: leave no_ack off and call message.ack() after the work has succeeded
      ack-on-failure: call message.reject() on a queue with a dead-letter exchange
      poison-message: call message.reject() in place of requeue(), on a queue with a dead-letter exchange
  kombu.Producer:
    names: [kombu.Producer, kombu.messaging.Producer]
    members:
      publish: {effect: publish, with: {body: 0|body, url: 1|routing_key}, traits: [blocking]}
  kombu.Consumer:
    names: [kombu.Consumer, kombu.messaging.Consumer]
    extends: kombu.fixes
    members:
      (): {with: {autoack: no_ack}}
      register_callback: {scope: message, run: 0|callback, gives: [data, kombu.Message]}
  kombu.Message:
    names: [kombu.Message, kombu.message.Message]
    extends: kombu.fixes
    entry: message
    members:
      ack|ack_log_error: {effect: ack}
      reject: {effect: nack, with: {requeue: 0|requeue}}
      requeue: {effect: nack, with: {requeue: =true}}
