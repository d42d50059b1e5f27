imports: [rest_framework]
library: Django REST framework
uses: [django, django-db]
sources: [https://github.com/encode/django-rest-framework/blob/HEAD/rest_framework/decorators.py, https://github.com/encode/django-rest-framework/blob/HEAD/rest_framework/generics.py, https://github.com/encode/django-rest-framework/blob/HEAD/rest_framework/serializers.py]
types:
  drf:
    names: [rest_framework]
    members:
      response.Response: {effect: respond, with: {status: status|1|=200, body: 0|data}, traits: [infallible]}
      decorators.api_view: {scope: request, gives: [drf.Request], with: {method: 0|http_method_names}}
      decorators.action: {scope: request, with: {method: methods|0, url: url_path}}
    fixes:
      ack-on-failure: let the exception escape, or return Response(status=500), so that the sender tries again
      false-success: raise an APIException, or return a 4xx or 5xx status
  drf.Request:
    names: [rest_framework.request.Request]
    extends: django.HttpRequest
  drf.APIView:
    names: [rest_framework.views.APIView, rest_framework.viewsets.ViewSet, rest_framework.viewsets.GenericViewSet, rest_framework.viewsets.ModelViewSet, rest_framework.viewsets.ReadOnlyModelViewSet, rest_framework.generics.GenericAPIView, rest_framework.generics.CreateAPIView, rest_framework.generics.ListAPIView, rest_framework.generics.ListCreateAPIView, rest_framework.generics.RetrieveAPIView, rest_framework.generics.UpdateAPIView, rest_framework.generics.DestroyAPIView, rest_framework.generics.RetrieveUpdateAPIView, rest_framework.generics.RetrieveDestroyAPIView, rest_framework.generics.RetrieveUpdateDestroyAPIView]
    extends: django.db
    row: django.Model
    entries: {get|post|put|patch|delete|list|create|retrieve|update|partial_update|destroy|perform_create|perform_update|perform_destroy: request}
    members:
      request: {property: true, returns: drf.Request}
      get_object: {effect: db-read, with: {verb: =select, where: self, limit: =1}, returns: row, traits: [blocking]}
      get_serializer: {with: {data: "*"}, returns: drf.ModelSerializer}
  drf.ModelSerializer:
    names: [rest_framework.serializers.ModelSerializer, rest_framework.serializers.HyperlinkedModelSerializer]
    extends: django.db
    row: django.Model
    members:
      save: {effect: db-write, with: {verb: =save, data: self}, returns: row, traits: [blocking]}
