imports: [opensearchpy]
library: OpenSearch
sources: [https://github.com/opensearch-project/opensearch-py/blob/HEAD/guides/bulk.md, https://github.com/opensearch-project/opensearch-py/blob/HEAD/guides/async.md]
types:
  # Calls are remote ones, not database writes: no transaction of the project can cover them.
  opensearch.calls:
    defaults: {raises: "true"}
    members:
      search: {effect: http, with: {method: =GET, url: index}}
      index:
        effect: http
        with: {url: index|0, body: body|1}
        cases:
          - {when: {id|2: "*"}, with: {method: =PUT}, traits: [idempotent]}
          - {with: {method: =POST}}
      delete: {effect: http, with: {method: =DELETE, url: index|0}, traits: [idempotent]}
      bulk: {effect: http, with: {method: =PUT, url: index, body: body|0}, traits: [partial-failure]}
    fixes:
      partial-batch-failure: check response["errors"], or use helpers.bulk(), which raises BulkIndexError
      unsafe-retry: pass id=..., so that a repeat replaces the document
      blocked-event-loop: use AsyncOpenSearch and await the call
  opensearch.Client:
    names: [opensearchpy.OpenSearch]
    extends: opensearch.calls
    traits: [blocking]
  opensearch.AsyncClient:
    names: [opensearchpy.AsyncOpenSearch]
    extends: opensearch.calls
    traits: [async]
  opensearch.helpers:
    names: [opensearchpy.helpers]
    members:
      bulk: {effect: http, with: {method: =PUT, body: 1|actions, raises: =true}, traits: [blocking]}
