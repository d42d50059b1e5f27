imports: [anthropic]
library: Anthropic
sources: [https://github.com/anthropics/anthropic-sdk-python/blob/HEAD/src/anthropic/_constants.py]
types:
  # A call has ten minutes unless timeout=None. It changes nothing of the caller's, so no method marks it as a write.
  anthropic.calls:
    defaults: {timeout: "600"}
    members:
      (): {with: {timeout: timeout}}
      with_options|copy: {with: {timeout: timeout}}
      "(messages|beta.messages).(create|count_tokens)": &ask {effect: http, with: {url: model|=model, body: messages|input|prompt, timeout: timeout}, traits: [no-default-timeout]}
      "completions.create": *ask
    fixes:
      missing-timeout: replace timeout=None with a number of seconds
      blocked-event-loop: use AsyncAnthropic and await the call
  anthropic.Client:
    names: [anthropic.Anthropic, anthropic.AnthropicBedrock, anthropic.AnthropicVertex]
    extends: anthropic.calls
    traits: [blocking]
  anthropic.AsyncClient:
    names: [anthropic.AsyncAnthropic, anthropic.AsyncAnthropicBedrock, anthropic.AsyncAnthropicVertex]
    extends: anthropic.calls
    traits: [async]
