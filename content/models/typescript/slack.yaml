imports: ["@slack/web-api", "@slack/webhook"]
library: Slack
sources: [https://docs.slack.dev/tools/node-slack-sdk/reference/webhook/classes/IncomingWebhook, https://github.com/slackapi/node-slack-sdk/blob/017768ceda18/packages/web-api/src/methods.ts]
types:
  slack.WebClient:
    names: ["@slack/web-api.WebClient"]
    members:
      chat.(postMessage|postEphemeral|scheduleMessage|meMessage): {effect: notify, with: {body: "0"}, traits: [async]}
    fixes:
      effect-inside-transaction: send it after the transaction has committed, or write an outbox row in it
  slack.IncomingWebhook:
    names: ["@slack/webhook.IncomingWebhook"]
    members:
      send: {effect: notify, with: {body: "0"}, traits: [async]}
    fixes:
      effect-inside-transaction: send it after the transaction has committed, or write an outbox row in it
