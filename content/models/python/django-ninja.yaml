imports: [ninja]
library: Django Ninja
sources: [https://github.com/vitalik/django-ninja/blob/HEAD/ninja/router.py, https://github.com/vitalik/django-ninja/blob/HEAD/ninja/main.py]
types:
  ninja.Router:
    names: [ninja.NinjaAPI, ninja.Router, ninja.main.NinjaAPI, ninja.router.Router]
    members:
      get|post|put|patch|delete: {scope: request, with: {url: 0|path, method: $member}}
      api_operation: {scope: request, with: {url: 1|path, method: 0|methods}}
    fixes:
      false-success: raise ninja.errors.HttpError with a 4xx or 5xx status
