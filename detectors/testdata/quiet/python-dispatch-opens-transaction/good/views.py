from django.db import models, transaction
from django.views import View


class Slot(models.Model):
    shelf = models.IntegerField()
    name = models.CharField(max_length=40)


class EditView(View):
    def dispatch(self, request, *args, **kwargs):
        if request.method == "GET":
            return super().dispatch(request, *args, **kwargs)
        with transaction.atomic():
            return super().dispatch(request, *args, **kwargs)


class SlotsView(EditView):
    def post(self, request, shelf):
        Slot.objects.filter(shelf=shelf).delete()
        for name in request.POST.getlist("name"):
            Slot.objects.create(shelf=shelf, name=name)
