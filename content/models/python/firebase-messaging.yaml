imports: [firebase_admin]
library: Firebase Cloud Messaging
sources: [https://github.com/firebase/firebase-admin-python/blob/HEAD/firebase_admin/messaging.py]
types:
  fcm:
    names: [firebase_admin.messaging]
    defaults: {raises: "true"}
    members:
      send: {effect: notify, with: {body: 0|message}, traits: [blocking]}
      send_each|send_each_for_multicast: {effect: notify, with: {body: 0|messages|multicast_message}, traits: [blocking, partial-failure]}
      send_each_async|send_each_for_multicast_async: {effect: notify, with: {body: 0|messages|multicast_message}, traits: [async, partial-failure]}
    fixes:
      partial-batch-failure: read the failures in the BatchResponse that the call returns
      blocked-event-loop: await send_each_async(), or send with asyncio.to_thread()
