imports: [django.tasks]
library: Django tasks
sources: [https://github.com/django/django/blob/00afc1ba119d18c753c089b02090c4afe9217073/django/tasks/base.py]
types:
  django.tasks:
    names: [django.tasks]
    members:
      task: {scope: task, run: "0", returns: django.tasks.Task}
  # The backend may write a row in the caller's transaction or send to a broker, so enqueueing is given no effect.
  django.tasks.Task:
    members:
      using: {returns: self}
      enqueue|aenqueue: {returns: data}
