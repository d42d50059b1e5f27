import logging

import requests
from pymongo.collection import Collection

log = logging.getLogger(__name__)


class TopupService:
    def __init__(self, http: requests.Session, carrier_url: str, topups: Collection):
        self.http = http
        self.carrier_url = carrier_url
        self.topups = topups

    def _mark(self, topup_id: str, status: str) -> str:
        self.topups.update_one({"_id": topup_id}, {"$set": {"status": status}})
        return status

    def purchase(self, topup_id: str, msisdn: str, amount: int) -> str:
        self.topups.insert_one({"_id": topup_id, "msisdn": msisdn, "amount": amount, "status": "pending"})
        try:
            reply = self.http.post(
                f"{self.carrier_url}/recharges",
                json={"msisdn": msisdn, "amount": amount},
                headers={"Idempotency-Key": topup_id},
                timeout=(3, 20),
            )
        except (requests.Timeout, requests.ConnectionError) as exc:
            log.warning("top-up %s: %s", topup_id, exc)
            return self._mark(topup_id, "unknown")
        if reply.status_code == 422:
            return self._mark(topup_id, "failed")
        reply.raise_for_status()
        return self._mark(topup_id, "delivered")

    def reconcile(self, topup_id: str) -> str:
        reply = self.http.get(f"{self.carrier_url}/recharges/{topup_id}", timeout=(3, 10))
        reply.raise_for_status()
        return self._mark(topup_id, reply.json()["status"])
