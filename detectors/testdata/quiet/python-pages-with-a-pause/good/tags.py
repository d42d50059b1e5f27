import time

import requests


def all_tags(base):
    query, tags = {}, []
    while True:
        reply = requests.get(f"{base}/tags", params=query, timeout=5)
        reply.raise_for_status()
        page = reply.json()
        tags.extend(page["records"])
        if not page["has_more"]:
            return tags
        query["after"] = page["after"]
        time.sleep(1)
