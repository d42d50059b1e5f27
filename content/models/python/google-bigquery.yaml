imports: [google.cloud]
library: Google BigQuery
sources: [https://github.com/googleapis/python-bigquery/blob/HEAD/google/cloud/bigquery/client.py, https://github.com/googleapis/python-bigquery/blob/HEAD/samples/table_insert_rows.py]
types:
  # Calls are remote ones, not database writes: no transaction of the project can cover them.
  bigquery.Client:
    names: [google.cloud.bigquery.Client, google.cloud.bigquery.client.Client]
    defaults: {raises: "true"}
    members:
      insert_rows|insert_rows_json: {effect: http, with: {method: =POST, url: 0|table, body: 1|rows|json_rows, key: row_ids}, traits: [blocking, partial-failure]}
    fixes:
      partial-batch-failure: check the list that the call returns; it has an entry for each row that was refused
      unsafe-retry: pass the same row_ids on every attempt
      blocked-event-loop: run the call with asyncio.to_thread()
