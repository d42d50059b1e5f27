imports: [net/smtp]
library: net/smtp
sources: [https://github.com/golang/go/blob/go1.26.0/src/net/smtp/smtp.go]
types:
  smtp:
    names: [net/smtp]
    members:
      SendMail: {effect: notify, with: {url: "0", body: 3..}, traits: [no-default-timeout]}
      Dial: {with: {url: "0"}, returns: smtp.Client}
      # The client takes the connection over, and that may carry a deadline.
      NewClient: {effect: release, with: {transaction: "0", timeout: =true}, returns: smtp.Client}
    fixes:
      missing-timeout: smtp.SendMail never times out; dial with net.DialTimeout, call conn.SetDeadline, and use smtp.NewClient
      effect-inside-transaction: send the mail after Commit has succeeded, or from an outbox relay
  smtp.Client:
    names: [net/smtp.Client]
    members:
      Data: {effect: notify}
