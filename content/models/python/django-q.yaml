imports: [django_q]
library: Django Q
sources: [https://github.com/django-q2/django-q2/blob/HEAD/django_q/tasks.py]
types:
  # The default broker is Redis. With the ORM broker a task joins the transaction, which a model cannot see.
  django_q.tasks:
    names: [django_q.tasks]
    members:
      async_task: {cases: [{when: {sync: "true"}, returns: data}, {effect: publish, with: {url: 0|func, body: "1..|**"}, traits: [blocking]}]}
      async_iter|async_chain: {effect: publish, with: {url: 0|func|chain, body: "*"}, traits: [blocking]}
    fixes:
      publish-before-commit: "use transaction.on_commit(lambda: async_task(...))"
      dual-write: write an outbox row in the transaction and let a scheduled task queue it
