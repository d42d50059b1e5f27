imports: [github.com/sashabaranov/go-openai]
library: go-openai
sources: [https://github.com/sashabaranov/go-openai/blob/006ac907e282/config.go, https://github.com/sashabaranov/go-openai/blob/00076d7fb2ce/README.md, https://github.com/sashabaranov/go-openai/blob/053d4bbeb639/embeddings.go]
types:
  goopenai:
    names: [github.com/sashabaranov/go-openai]
    members:
      NewClient: {returns: goopenai.Client}
      DefaultConfig: {returns: goopenai.Config}
      NewClientWithConfig: {merge: "0", returns: goopenai.Client}
  goopenai.Config:
    names: [github.com/sashabaranov/go-openai.ClientConfig]
    fields: {HTTPClient: timeout}
  # A call changes nothing of the caller's, so no method marks it as a write.
  goopenai.Client:
    names: [github.com/sashabaranov/go-openai.Client]
    traits: [no-default-timeout, takes-context]
    members:
      CreateChatCompletion|CreateChatCompletionStream|CreateCompletion|CreateCompletionStream|CreateEmbeddings|CreateImage|CreateTranscription: {effect: http, with: {context: "0", url: $member, body: "1"}}
    fixes:
      missing-timeout: pass a context.WithTimeout, or give the config an HTTPClient with a Timeout
      dropped-deadline: pass the caller's ctx, not context.Background()
