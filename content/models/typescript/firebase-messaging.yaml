imports: [firebase-admin]
library: Firebase Cloud Messaging
sources: [https://firebase.google.com/docs/reference/admin/node/firebase-admin.messaging.batchresponse, https://github.com/firebase/firebase-admin-node/commit/0da72ef60535b6a9d0267e3843f45512718b8e74]
types:
  firebase.Messaging:
    names: [firebase-admin.messaging, firebase-admin.messaging.Messaging, firebase-admin/messaging.getMessaging, firebase-admin/messaging.Messaging]
    members:
      send: {effect: notify, with: {body: "0"}, traits: [async]}
      sendEach|sendEachForMulticast|sendAll|sendMulticast: {effect: notify, with: {body: "0"}, traits: [async, partial-failure]}
    fixes:
      partial-batch-failure: read failureCount and responses in the reply; sendEach resolves even when every message fails
      effect-inside-transaction: send it after the transaction has committed, or write an outbox row in it
