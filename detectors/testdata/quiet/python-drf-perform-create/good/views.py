from django.db import transaction
from rest_framework import viewsets
from .models import Account

class Orders(viewsets.ModelViewSet):
    @transaction.atomic
    def create(self, request, *args, **kwargs):
        return super().create(request, *args, **kwargs)
    def perform_create(self, serializer):
        a = Account.objects.select_for_update().get(pk=self.request.user.pk)
        a.balance -= 5
        a.save()
