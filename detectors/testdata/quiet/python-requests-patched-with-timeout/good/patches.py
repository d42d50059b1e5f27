from requests import Session


def patch():
    plain = Session.request

    def bounded(self, *args, **kwargs):
        kwargs.setdefault("timeout", 10)
        return plain(self, *args, **kwargs)

    Session.request = bounded
