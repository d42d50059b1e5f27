imports: ["@elastic/elasticsearch"]
library: Elasticsearch
sources: [https://elastic.co/guide/en/elasticsearch/client/javascript-api/8.14/bulk_examples.html, https://app.unpkg.com/@elastic/elasticsearch@8.17.1/files/lib/api/types.d.ts]
types:
  elasticsearch.Client:
    names: ["@elastic/elasticsearch.Client"]
    members:
      bulk: {effect: http, with: {method: =POST, body: 0.operations|0.body}, cases: [{when: {last: "?"}}, {traits: [async, partial-failure]}]}
    fixes:
      partial-batch-failure: when errors is true in the reply, send again or report the items that have an error
