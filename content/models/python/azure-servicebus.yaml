imports: [azure.servicebus]
library: Azure Service Bus
sources: [https://github.com/Azure/azure-sdk-for-python/blob/HEAD/sdk/servicebus/azure-servicebus/README.md]
types:
  servicebus.Client:
    names: [azure.servicebus.ServiceBusClient]
    members:
      from_connection_string: {returns: servicebus.Client}
      get_queue_sender|get_topic_sender: {with: {url: 0|queue_name|topic_name}, returns: servicebus.Sender}
      get_queue_receiver|get_subscription_receiver: {with: {url: 0|queue_name|topic_name}, returns: servicebus.Receiver}
  servicebus.Sender:
    names: [azure.servicebus.ServiceBusSender]
    members:
      send_messages|schedule_messages: {effect: publish, with: {body: "*"}, traits: [blocking]}
    fixes:
      dual-write: write an outbox row in the same transaction and let a relay send it
  servicebus.Receiver:
    names: [azure.servicebus.ServiceBusReceiver]
    traits: [blocking]
    members:
      # It returns one list. A loop over a receive's own result counts as endless, so the receiver stands in for the list.
      receive_messages: {effect: receive, with: {durable: =true, delay: max_wait_time|=true}, returns: "@self"}
      complete_message: {effect: ack, with: {body: "0"}}
      abandon_message|dead_letter_message|defer_message: {effect: nack, with: {body: "0"}}
    fixes:
      ack-before-processing: call complete_message() after the work has succeeded
      ack-on-failure: call abandon_message() or dead_letter_message() for a message that failed
