imports: [django]
library: Django
uses: [django-db]
sources: [https://github.com/django/django/blob/HEAD/django/http/response.py, https://github.com/django/django/blob/HEAD/django/http/request.py, https://github.com/django/django/blob/HEAD/django/core/mail/__init__.py, https://github.com/django/django/blob/HEAD/django/core/cache/backends/base.py, https://github.com/django/django/blob/HEAD/django/conf/global_settings.py]
types:
  django.http:
    names: [django.http, django.http.response]
    traits: [infallible]
    members:
      HttpResponse|JsonResponse|StreamingHttpResponse|FileResponse: {effect: respond, with: {status: status|=200, body: 0|content|data}}
      HttpResponseRedirect|HttpResponsePermanentRedirect: {effect: respond, with: {status: =302}}
      HttpResponseBadRequest: {effect: respond, with: {status: =400, body: "0"}}
      HttpResponseForbidden: {effect: respond, with: {status: =403, body: "0"}}
      HttpResponseNotFound: {effect: respond, with: {status: =404, body: "0"}}
      HttpResponseNotAllowed: {effect: respond, with: {status: =405}}
      HttpResponseGone: {effect: respond, with: {status: =410, body: "0"}}
      HttpResponseServerError: {effect: respond, with: {status: =500, body: "0"}}
    fixes:
      ack-on-failure: let the exception escape, or return HttpResponse(status=500), so that the sender tries again
      false-success: return a 4xx or 5xx status from the except block
  # DATA_UPLOAD_MAX_MEMORY_SIZE caps request.body and request.POST, but not uploaded files.
  django.HttpRequest:
    names: [django.http.HttpRequest, django.http.request.HttpRequest, django.core.handlers.wsgi.WSGIRequest, django.core.handlers.asgi.ASGIRequest]
    members:
      FILES: {property: true, returns: django.Files}
  django.Files:
    element: django.UploadedFile
    members:
      get: {returns: django.UploadedFile}
      getlist|values: {returns: self}
  django.UploadedFile:
    names: [django.core.files.uploadedfile.UploadedFile]
    traits: [request-body]
    members:
      read|readlines: {effect: body-read, with: {body: self, capacity: "0"}}
    fixes:
      unbounded-read: refuse a large upload.size first, or loop over upload.chunks()
  django.urls:
    names: [django.urls]
    members:
      path|re_path: {scope: request, run: 1|view, gives: [django.HttpRequest], with: {url: 0|route}}
  django.decorators:
    names: [django.views.decorators.http, django.views.decorators.csrf, django.views.decorators.cache, django.contrib.auth.decorators, django.contrib.admin.views.decorators]
    members:
      require_POST: {scope: request, run: "0", gives: [django.HttpRequest], with: {method: =POST}}
      require_GET|require_safe: {scope: request, run: "0", gives: [django.HttpRequest], with: {method: =GET}}
      require_http_methods: {scope: request, gives: [django.HttpRequest], with: {method: "0"}}
      csrf_exempt|csrf_protect|never_cache|login_required|staff_member_required: {scope: request, run: "0", gives: [django.HttpRequest]}
      permission_required|user_passes_test|cache_page: {scope: request, gives: [django.HttpRequest]}
  django.View:
    names: [django.views.View, django.views.generic.View, django.views.generic.base.View, django.views.generic.TemplateView, django.views.generic.FormView, django.views.generic.CreateView, django.views.generic.UpdateView, django.views.generic.DeleteView, django.views.generic.DetailView, django.views.generic.ListView, django.views.generic.edit.FormView, django.views.generic.edit.CreateView, django.views.generic.edit.UpdateView]
    entries: {get|post|put|patch|delete|form_valid: request}
    members:
      request: {property: true, returns: django.HttpRequest}
  # EMAIL_TIMEOUT in the settings may bound these calls, so none is marked as waiting for ever.
  django.mail:
    names: [django.core.mail]
    traits: [blocking]
    members:
      send_mail|send_mass_mail|mail_admins|mail_managers: {effect: notify, merge: connection, with: {body: "*"}}
      get_connection: {with: {timeout: timeout}, returns: django.MailBackend}
    fixes:
      effect-inside-transaction: send the mail from transaction.on_commit(...)
      blocked-event-loop: call it through asgiref.sync.sync_to_async
  django.MailBackend:
    members:
      send_messages: {effect: notify, with: {body: "0"}, traits: [blocking]}
  django.EmailMessage:
    names: [django.core.mail.EmailMessage, django.core.mail.EmailMultiAlternatives, django.core.mail.message.EmailMessage, django.core.mail.message.EmailMultiAlternatives]
    members:
      (): {merge: connection, with: {body: "*"}}
      send: {effect: notify, traits: [blocking]}
    fixes:
      effect-inside-transaction: call transaction.on_commit(message.send)
  # An entry lasts 300 seconds unless the call or the settings say otherwise.
  django.Cache:
    names: [django.core.cache.cache]
    handle: pool
    traits: [cache]
    members:
      get|get_many|has_key: {effect: kv-read, with: {table: 0|key, verb: =select}}
      aget|aget_many|ahas_key: {effect: kv-read, with: {table: 0|key, verb: =select}, traits: [async]}
      set: {effect: kv-write, with: {table: 0|key, data: 1|value, verb: =upsert, expiry: 2|timeout|=300}}
      aset: {effect: kv-write, with: {table: 0|key, data: 1|value, verb: =upsert, expiry: 2|timeout|=300}, traits: [async]}
      set_many: {effect: kv-write, with: {table: 0|data, data: 0|data, verb: =upsert, expiry: 1|timeout|=300}}
      add: {effect: kv-write, with: {table: 0|key, data: 1|value, verb: =insert, conflict: =true, expiry: 2|timeout|=300}}
      aadd: {effect: kv-write, with: {table: 0|key, data: 1|value, verb: =insert, conflict: =true, expiry: 2|timeout|=300}, traits: [async]}
      get_or_set: {effect: kv-read, with: {table: 0|key, verb: =select}}
      incr|decr: {effect: kv-write, with: {table: 0|key, verb: =increment}}
      touch: {effect: kv-write, with: {table: 0|key, verb: =expire, expiry: 1|timeout|=300}}
      delete|delete_many|clear: {effect: kv-write, with: {table: 0|key, verb: =delete}, traits: [idempotent]}
      adelete|adelete_many: {effect: kv-write, with: {table: 0|key, verb: =delete}, traits: [async, idempotent]}
    fixes:
      invalidate-before-commit: "use transaction.on_commit(lambda: cache.delete(key))"
      lost-update: use cache.incr(), which is atomic on Redis and Memcached
      check-then-act: use cache.add(), which returns False when the key exists
      lock-without-expiry: pass a timeout to cache.add()
  django.Caches:
    names: [django.core.cache.caches]
    element: django.Cache
  django.Storage:
    names: [django.core.files.storage.default_storage, django.core.files.storage.Storage]
    traits: [blocking]
    members:
      save: {effect: blob-write, with: {table: 0|name, data: 1|content, verb: =insert}}
      delete: {effect: blob-write, with: {table: 0|name, verb: =delete}, traits: [idempotent]}
      open|exists: {effect: blob-read, with: {table: 0|name}}
  django.utils:
    names: [django.utils]
    members:
      timezone.now: {returns: clock}
      decorators.method_decorator: {cases: [{when: {0|decorator: atomic}, scope: transaction, with: {method: name|1}}, {returns: data}]}
      crypto.get_random_string: {returns: random}
  django.messages:
    names: [django.contrib.messages]
    members:
      error|warning: {effect: log, with: {data: "1", status: $member}, traits: [infallible]}
