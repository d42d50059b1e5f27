imports: [github.com/sendgrid/sendgrid-go]
library: SendGrid
sources: [https://github.com/sendgrid/sendgrid-go/blob/0937d582c28b/base_interface.go, https://github.com/sendgrid/sendgrid-go/blob/02d57934f7d2/sendgrid.go, https://github.com/sendgrid/rest/blob/08f15565ef19/rest.go]
types:
  sendgrid:
    names: [github.com/sendgrid/sendgrid-go]
    members:
      NewSendClient|NewSendClientSubuser: {returns: sendgrid.Client}
  sendgrid.Client:
    names: [github.com/sendgrid/sendgrid-go.Client]
    traits: [no-default-timeout, silent-status, takes-context]
    members:
      Send: {effect: notify, with: {body: "0"}}
      SendWithContext: {effect: notify, with: {context: "0", body: "1"}}
    fixes:
      missing-timeout: call SendWithContext with a context.WithTimeout; the default client has no timeout
      dropped-deadline: pass the caller's ctx to SendWithContext
      unchecked-response: check response.StatusCode; err is nil when SendGrid refuses the mail
      effect-inside-transaction: send the mail after Commit has succeeded, or from an outbox relay
