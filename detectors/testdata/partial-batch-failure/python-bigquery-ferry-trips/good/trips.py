from google.cloud import bigquery

warehouse = bigquery.Client()


def archive(trips):
    refused = warehouse.insert_rows_json("ferries.trips", trips)
    if refused:
        raise RuntimeError(f"trips were refused: {refused}")
