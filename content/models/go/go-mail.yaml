imports: [github.com/wneessen/go-mail]
library: go-mail
sources: [https://github.com/wneessen/go-mail/blob/000750965757/client.go]
types:
  wneessen.mail:
    names: [github.com/wneessen/go-mail]
    members:
      NewClient: {returns: wneessen.Client}
  wneessen.Client:
    names: [github.com/wneessen/go-mail.Client]
    defaults: {timeout: 15s}
    members:
      DialAndSend|Send: {effect: notify, with: {body: "*"}}
      DialAndSendWithContext: {effect: notify, with: {context: "0", body: 1..}}
      SendWithSMTPClient: {effect: notify, with: {body: 1..}}
    fixes:
      effect-inside-transaction: send the mail after Commit has succeeded, or from an outbox relay
