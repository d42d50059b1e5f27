imports: [github.com/slack-go/slack]
library: slack-go
sources: [https://github.com/slack-go/slack/blob/01a2128369b6/slack.go, https://github.com/slack-go/slack/blob/0389f449ad72/webhooks.go, https://github.com/slack-go/slack/blob/0105bc5372e8/chat.go]
types:
  slack.Calls:
    fixes:
      missing-timeout: call the Context form with a context.WithTimeout; the default client has no timeout
      dropped-deadline: pass the caller's ctx to the Context form
      effect-inside-transaction: post after Commit has succeeded, or from an outbox relay
  slack:
    names: [github.com/slack-go/slack]
    extends: slack.Calls
    members:
      # An option may bring an HTTP client with a timeout.
      New: {merge: 1.., returns: slack.Client}
      OptionHTTPClient: {with: {timeout: "0"}, returns: slack.Option}
      PostWebhook: {effect: notify, with: {url: "0", body: "1"}, traits: [no-default-timeout, takes-context]}
      PostWebhookContext: {effect: notify, with: {context: "0", url: "1", body: "2"}, traits: [no-default-timeout, takes-context]}
      PostWebhookCustomHTTP: {effect: notify, with: {url: "0", body: "2"}}
      PostWebhookCustomHTTPContext: {effect: notify, with: {context: "0", url: "1", body: "3"}}
  slack.Option: {}
  slack.Client:
    names: [github.com/slack-go/slack.Client]
    extends: slack.Calls
    traits: [no-default-timeout, takes-context]
    members:
      PostMessage|PostEphemeral: {effect: notify, with: {body: "*"}}
      (PostMessage|PostEphemeral|SendMessage)Context: {effect: notify, with: {context: "0", body: 1..}}
