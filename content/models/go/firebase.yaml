imports: [firebase.google.com/go]
library: Firebase Cloud Messaging
sources: [https://github.com/firebase/firebase-admin-go/blob/16af31c8b638/messaging/messaging_batch.go]
types:
  firebase:
    names: [firebase.google.com/go]
    members:
      NewApp: {returns: firebase.App}
  firebase.App:
    names: [firebase.google.com/go.App]
    members:
      Messaging: {returns: firebase.Messaging}
  firebase.Messaging:
    names: [firebase.google.com/go/messaging.Client]
    members:
      Send: {effect: notify, with: {context: "0", body: "1"}}
      SendAll|SendMulticast|SendEach|SendEachForMulticast: {effect: notify, with: {context: "0", body: "1"}, traits: [partial-failure]}
    fixes:
      partial-batch-failure: read FailureCount and Responses; err is nil even when some messages fail
      effect-inside-transaction: send after Commit has succeeded, or from an outbox relay
