imports: [mailgun.js]
library: Mailgun
sources: [https://github.com/mailgun/mailgun.js/blob/0492fe0f3188/README.md]
types:
  mailgun:
    names: [mailgun.js]
    members:
      client: {returns: mailgun.Client}
  mailgun.Client:
    members:
      messages.create: {effect: notify, with: {body: "1"}, traits: [async]}
    fixes:
      effect-inside-transaction: send it after the transaction has committed, or write an outbox row in it
