from google.cloud import bigquery

warehouse = bigquery.Client()


def archive(trips):
    warehouse.insert_rows_json("ferries.trips", trips)  # want partial-batch-failure
