from .models import Account, Order
from django.contrib import admin

@admin.register(Order)
class OrderAdmin(admin.ModelAdmin):
    def save_model(self, request, obj, form, change):
        a = Account.objects.select_for_update().get(pk=request.user.pk)
        a.balance -= obj.total
        a.save()
