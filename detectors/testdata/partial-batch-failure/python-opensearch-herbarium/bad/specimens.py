from opensearchpy import OpenSearch

catalogue = OpenSearch()


def reindex(actions):
    catalogue.bulk(body=actions)  # want partial-batch-failure
