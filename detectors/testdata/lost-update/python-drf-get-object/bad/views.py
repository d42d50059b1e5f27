from rest_framework import viewsets
from rest_framework.response import Response
from .models import Account
from rest_framework.decorators import action

class V(viewsets.ModelViewSet):
    queryset = Account.objects.all()
    @action(detail=True, methods=["post"])
    def pay(self, request, pk):
        a = self.get_object()
        a.balance -= 5
        a.save()  # want lost-update
        return Response()
