imports: [influxdb_client]
library: InfluxDB
sources: [https://github.com/influxdata/influxdb-client-python/blob/HEAD/influxdb_client/client/influxdb_client.py, https://github.com/influxdata/influxdb-client-python/blob/HEAD/influxdb_client/client/write_api.py, https://github.com/influxdata/influxdb-client-python/blob/HEAD/influxdb_client/client/query_api.py]
types:
  # Calls are remote ones, not database writes: no transaction of the project can cover them.
  influxdb.Client:
    names: [influxdb_client.InfluxDBClient, influxdb_client.client.influxdb_client.InfluxDBClient]
    defaults: {timeout: "10", raises: "true"}
    members:
      from_config_file|from_env_properties: {returns: influxdb.Client}
      query_api: {returns: influxdb.QueryApi}
      # Only SYNCHRONOUS writes wait for the server. The default is to batch them in the background.
      write_api:
        cases:
          - {when: {0|write_options: SYNCHRONOUS}, returns: influxdb.WriteApi}
          - {returns: influxdb.BatchingWriteApi}
  influxdb.WriteApi:
    members:
      write: {effect: http, with: {method: =PUT, url: 0|bucket, body: 2|record}, traits: [blocking]}
    fixes:
      blocked-event-loop: run the call with asyncio.to_thread()
  influxdb.BatchingWriteApi:
    members:
      write: {effect: http, with: {method: =PUT, url: 0|bucket, body: 2|record}, traits: [buffered]}
  influxdb.QueryApi:
    members:
      query|query_csv|query_raw|query_stream|query_data_frame: {effect: http, with: {method: =GET, url: 0|query}, traits: [blocking]}
    fixes:
      blocked-event-loop: run the call with asyncio.to_thread()
