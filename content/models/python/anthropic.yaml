imports: [anthropic]
library: Anthropic
sources: [https://github.com/anthropics/anthropic-sdk-python/blob/1316de75b948/src/anthropic/_constants.py, https://github.com/anthropics/anthropic-sdk-python/blob/00371436c7fb/api.md, https://github.com/anthropics/anthropic-sdk-python/blob/00dcf921fb0c/src/anthropic/_client.py, https://github.com/anthropics/anthropic-sdk-python/blob/0ac62bc127dd/src/anthropic/__init__.py, https://github.com/anthropics/anthropic-sdk-python/blob/e3010356f8a0/src/anthropic/lib/bedrock/__init__.py, https://github.com/anthropics/anthropic-sdk-python/blob/e3010356f8a0/src/anthropic/lib/vertex/__init__.py, https://github.com/anthropics/anthropic-sdk-python/blob/203025608355/src/anthropic/lib/vertex/_beta_messages.py]
types:
  # A call has ten minutes unless timeout=None. It changes nothing of the caller's, so no method marks it as a write.
  anthropic.calls:
    defaults: {timeout: "600"}
    members:
      (): {with: {timeout: timeout}}
      with_options|copy: {with: {timeout: timeout}}
      "(messages|beta.messages).(create|count_tokens)": &ask {effect: http, with: {url: model|=model, body: messages|prompt, timeout: timeout}, traits: [no-default-timeout]}
      "completions.create": *ask
    fixes:
      missing-timeout: replace timeout=None with a number of seconds
      blocked-event-loop: use AsyncAnthropic and await the call
  anthropic.Client:
    names: [anthropic.Anthropic, anthropic.Client, anthropic.AnthropicBedrock, anthropic.AnthropicVertex]
    extends: anthropic.calls
    traits: [blocking]
  anthropic.AsyncClient:
    names: [anthropic.AsyncAnthropic, anthropic.AsyncClient, anthropic.AsyncAnthropicBedrock, anthropic.AsyncAnthropicVertex]
    extends: anthropic.calls
    traits: [async]
