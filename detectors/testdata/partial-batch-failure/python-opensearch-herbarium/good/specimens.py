from opensearchpy import OpenSearch

catalogue = OpenSearch()


def reindex(actions):
    reply = catalogue.bulk(body=actions)
    if reply["errors"]:
        raise RuntimeError("some specimens were not indexed")
