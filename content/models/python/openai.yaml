imports: [openai]
library: OpenAI
sources: [https://github.com/openai/openai-python/blob/05b8ddf8b125/src/openai/_constants.py, https://github.com/openai/openai-python/blob/0296375f9cf4/api.md, https://github.com/openai/openai-python/blob/0117738a2128/src/openai/lib/azure.py, https://github.com/openai/openai-python/blob/4430b9977005/examples/parsing.py, https://github.com/openai/openai-python/blob/3fc6b98354df/examples/responses/structured_outputs.py, https://github.com/openai/openai-python/blob/06bd42e77121/src/openai/resources/beta/chat/completions.py]
types:
  # A call has ten minutes unless timeout=None. It changes nothing of the caller's, so no method marks it as a write.
  openai.calls:
    defaults: {timeout: "600"}
    members:
      (): {with: {timeout: timeout}}
      with_options|copy: {with: {timeout: timeout}}
      "(chat.completions|responses).(create|parse)": &ask {effect: http, with: {url: model|=model, body: messages|input|prompt, timeout: timeout}, traits: [no-default-timeout]}
      "(completions|embeddings|moderations|audio.speech|audio.transcriptions|audio.translations).create": *ask
      beta.chat.completions.parse: *ask
      "images.(generate|edit)": *ask
    fixes:
      missing-timeout: replace timeout=None with a number of seconds
      blocked-event-loop: use AsyncOpenAI and await the call
  openai.Client:
    names: [openai.OpenAI, openai.AzureOpenAI]
    extends: openai.calls
    traits: [blocking]
  openai.AsyncClient:
    names: [openai.AsyncOpenAI, openai.AsyncAzureOpenAI]
    extends: openai.calls
    traits: [async]
