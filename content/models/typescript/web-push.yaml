imports: [web-push]
library: web-push
sources: [https://github.com/web-push-libs/web-push/blob/0329b9849910/README.md]
types:
  web-push:
    names: [web-push]
    members:
      sendNotification: {effect: notify, with: {body: "1", timeout: 2.timeout}, traits: [async, no-default-timeout]}
    fixes:
      missing-timeout: "pass { timeout: 10_000 } as the third argument; there is none by default"
      effect-inside-transaction: send it after the transaction has committed, or write an outbox row in it
