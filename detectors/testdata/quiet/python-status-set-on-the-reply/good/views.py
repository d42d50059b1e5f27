import json
import logging

from django.db import models
from django.http import JsonResponse
from django.views.decorators.csrf import csrf_exempt

logger = logging.getLogger(__name__)


class Parcel(models.Model):
    code = models.CharField(max_length=40, unique=True)


@csrf_exempt
def carrier_webhook(request):
    try:
        Parcel.objects.get_or_create(code=json.loads(request.body)["code"])
        return JsonResponse({"ok": True})
    except Exception:
        logger.exception("the event was not stored")
        response = JsonResponse({"ok": False})
        response.status_code = 500
        return response
