from celery import shared_task
from django.db import models
from django.http import JsonResponse


class Report(models.Model):
    title = models.CharField(max_length=80)


@shared_task
def render_report(report_id):
    Report.objects.get(pk=report_id)


def add_report(request):
    report = Report.objects.create(title=request.POST["title"])
    render_report.delay(report.pk)
    return JsonResponse({"id": report.pk})
