imports: [openai]
library: OpenAI
sources: [https://github.com/openai/openai-node/blob/00e1d1a3f555/README.md, https://github.com/openai/openai-node/blob/01a545d35472/src/resources/embeddings.ts]
types:
  # Generating text changes nothing that the caller depends on, so these count as reads.
  openai:
    names: [openai, openai.OpenAI, openai.AzureOpenAI]
    defaults: {timeout: "600000", raises: "true"}
    members:
      "()": {with: {timeout: 0.timeout}}
      (chat.completions|responses|embeddings).create: {effect: http, with: {method: =GET, body: "0", timeout: 1.timeout}, traits: [async]}
