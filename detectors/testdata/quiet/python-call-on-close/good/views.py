from flask import Flask
from sqlalchemy import create_engine
from sqlalchemy import text

engine = create_engine("postgresql:///shop")
web = Flask(__name__)
@web.get("/p")
def rows():
    c = engine.connect()
    def gen():
        for r in c.execute(text("select 1")):
            yield str(r)
    resp = web.response_class(gen())
    resp.call_on_close(c.close)
    return resp
