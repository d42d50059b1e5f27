from .models import Order
from .tasks import fulfil
from django.contrib import admin

@admin.register(Order)
class A(admin.ModelAdmin):
    def save_model(self, request, obj, form, change):
        obj.save()
        fulfil.delay(obj.pk)  # want publish-before-commit
