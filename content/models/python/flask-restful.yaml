imports: [flask_restful, flask_restx, flask_restplus]
library: Flask-RESTful
uses: [flask]
sources: [https://github.com/flask-restful/flask-restful/blob/0.3.9/flask_restful/__init__.py, https://github.com/noirbizarre/flask-restplus/blob/0.8.0/doc/syntaxic_sugar.rst]
types:
  flask_restful:
    names: [flask_restful, flask_restx, flask_restplus]
    members:
      abort: {effect: respond, with: {status: 0|code|http_status_code, raises: =true}, traits: [infallible]}
  flask_restful.Resource:
    names: [flask_restful.Resource, flask_restx.Resource, flask_restplus.Resource]
    entries: {get|post|put|patch|delete: request}
