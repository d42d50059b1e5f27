imports: [reversion]
library: django-reversion
sources: [https://github.com/etianen/django-reversion/blob/HEAD/reversion/revisions.py]
types:
  reversion:
    names: [reversion, reversion.revisions]
    members:
      create_revision:
        cases:
          - {when: {atomic: "false"}, returns: data}
          - {scope: transaction}
