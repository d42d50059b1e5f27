imports: [flask_smorest]
library: flask-smorest
uses: [flask]
sources: [https://github.com/marshmallow-code/flask-smorest/blob/0080f526c8b41a19258d51a169f8b29f795157cb/flask_smorest/__init__.py]
types:
  flask_smorest:
    names: [flask_smorest]
    members:
      abort: {effect: respond, with: {status: 0|http_status_code, raises: =true}, traits: [infallible]}
  flask_smorest.Blueprint:
    names: [flask_smorest.Blueprint]
    extends: flask.App
