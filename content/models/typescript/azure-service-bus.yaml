imports: ["@azure/service-bus"]
library: Azure Service Bus
sources: [https://github.com/Azure/azure-sdk-for-js/blob/007df48e983d/sdk/servicebus/service-bus/README.md, https://github.com/Azure/azure-sdk-for-js/blob/00ec362841f5/sdk/servicebus/service-bus/src/serviceBusMessage.ts, https://learn.microsoft.com/en-us/dotnet/api/azure.messaging.servicebus.servicebusmessage.messageid]
types:
  servicebus.Client:
    names: ["@azure/service-bus.ServiceBusClient"]
    members:
      createSender: {with: {url: "0"}, returns: servicebus.Sender}
      createReceiver|acceptSession|acceptNextSession:
        returns: servicebus.Receiver
        cases: [{when: {last.receiveMode: receiveAndDelete}, with: {url: "0", autoack: =true}}, {with: {url: "0", durable: =true}}]
  servicebus.Sender:
    names: ["@azure/service-bus.ServiceBusSender"]
    members:
      # messageId drops a repeat only where the queue or topic has duplicate detection on.
      sendMessages: {effect: publish, with: {body: "0", key: 0.messageId, durable: =true}, traits: [async]}
    fixes:
      publish-before-commit: send after the transaction has committed, or write an outbox row in it
      dual-write: write an outbox row in the transaction, and send from that table
  # A message that exceeds the queue's delivery count is dead-lettered, so abandoning has no requeue role.
  servicebus.Receiver:
    names: ["@azure/service-bus.ServiceBusReceiver", "@azure/service-bus.ServiceBusSessionReceiver"]
    members:
      subscribe:
        scope: message
        run: 0.processMessage
        gives: [data]
        returns: data
        cases: [{when: {1.autoCompleteMessages: "false"}}, {traits: [ack-on-return]}]
      receiveMessages: {effect: receive, traits: [async]}
      completeMessage: {effect: ack, with: {body: "0"}, traits: [async]}
      abandonMessage|deferMessage: {effect: nack, with: {body: "0"}, traits: [async]}
      deadLetterMessage: {effect: nack, with: {body: "0", requeue: =false}, traits: [async]}
    fixes:
      ack-before-processing: receive in peekLock mode, and complete the message after the work has succeeded
      ack-on-failure: rethrow from processMessage, or call abandonMessage or deadLetterMessage
