imports: [github.com/resend/resend-go]
library: Resend
sources: [https://github.com/resend/resend-go/blob/0ebecfb1f925/emails.go, https://github.com/resend/resend-go/blob/00359e630d87/resend.go]
types:
  resend:
    names: [github.com/resend/resend-go]
    members:
      NewClient|NewCustomClient: {returns: resend.Client}
  resend.Client:
    names: [github.com/resend/resend-go.Client]
    members:
      Emails.Send: {effect: notify, with: {body: "0"}}
      Emails.SendWithContext|Emails.SendWithOptions: {effect: notify, with: {context: "0", body: "1", key: 2.IdempotencyKey}}
    fixes:
      effect-inside-transaction: send the mail after Commit has succeeded, or from an outbox relay
      unsafe-retry: call SendWithOptions with an IdempotencyKey made from the operation
