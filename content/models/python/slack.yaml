imports: [slack_sdk]
library: Slack SDK
sources: [https://github.com/slackapi/python-slack-sdk/blob/HEAD/slack_sdk/webhook/client.py, https://github.com/slackapi/python-slack-sdk/blob/HEAD/slack_sdk/web/async_base_client.py, https://github.com/slackapi/python-slack-sdk/blob/HEAD/slack_sdk/web/async_client.py, https://github.com/slackapi/python-slack-sdk/blob/HEAD/slack_sdk/__init__.py]
types:
  slack.calls:
    defaults: {timeout: "30", raises: "true"}
    members:
      chat_postMessage: {effect: notify, with: {url: channel, body: "**"}}
    fixes:
      blocked-event-loop: use AsyncWebClient and await the call
  slack.WebClient:
    names: [slack_sdk.WebClient, slack_sdk.web.WebClient, slack_sdk.web.client.WebClient]
    extends: slack.calls
    traits: [blocking]
  slack.AsyncWebClient:
    names: [slack_sdk.web.async_client.AsyncWebClient]
    extends: slack.calls
    traits: [async]
  slack.WebhookClient:
    names: [slack_sdk.WebhookClient, slack_sdk.webhook.WebhookClient, slack_sdk.webhook.client.WebhookClient]
    defaults: {timeout: "30"}
    members:
      send|send_dict: {effect: notify, with: {body: "*"}, traits: [blocking]}
    fixes:
      blocked-event-loop: send with asyncio.to_thread()
