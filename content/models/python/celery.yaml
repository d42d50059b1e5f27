imports: [celery]
library: Celery
uses: [logging]
sources: [https://github.com/celery/celery/blob/HEAD/celery/app/task.py, https://github.com/celery/celery/blob/HEAD/celery/app/autoretry.py, https://docs.celeryq.dev/en/v5.6.3/userguide/canvas.html]
types:
  celery:
    names: [celery, celery.Celery, celery.current_app]
    members:
      # Three retries 180 seconds apart unless set. Jitter is on by default, but only with retry_backoff.
      task|shared_task:
        cases:
          - {when: {bind: "*", retry_backoff: "*"}, scope: task, gives: [celery.Task], returns: celery.Task, with: {durable: acks_late, filter: autoretry_for, attempts: retry_kwargs.max_retries|max_retries|=3, delay: retry_backoff, jitter: retry_jitter|=true, timeout: time_limit|soft_time_limit|base.time_limit|base.soft_time_limit}}
          - {when: {bind: "*"}, scope: task, gives: [celery.Task], returns: celery.Task, with: {durable: acks_late, filter: autoretry_for, attempts: retry_kwargs.max_retries|max_retries|=3, delay: retry_kwargs.countdown|default_retry_delay|=180, timeout: time_limit|soft_time_limit|base.time_limit|base.soft_time_limit}}
          - {when: {retry_backoff: "*"}, scope: task, returns: celery.Task, with: {durable: acks_late, filter: autoretry_for, attempts: retry_kwargs.max_retries|max_retries|=3, delay: retry_backoff, jitter: retry_jitter|=true, timeout: time_limit|soft_time_limit|base.time_limit|base.soft_time_limit}}
          - {scope: task, run: "0", returns: celery.Task, with: {durable: acks_late, filter: autoretry_for, attempts: retry_kwargs.max_retries|max_retries|=3, delay: retry_kwargs.countdown|default_retry_delay|=180, timeout: time_limit|soft_time_limit|base.time_limit|base.soft_time_limit}}
      send_task: {effect: publish, with: {url: 0|name, body: args|kwargs|1}, traits: [blocking]}
      signature: {with: {body: "*"}, returns: celery.Signature}
      group|chain|chord: {with: {body: "*"}, returns: celery.Canvas}
      utils.log.get_task_logger: {returns: logging.Logger}
    fixes:
      retry-without-backoff: set retry_backoff=True
      retry-without-jitter: set retry_backoff=True and leave retry_jitter on
      unbounded-retry: give max_retries a number; None retries for ever
      retry-permanent-error: list only transient errors in autoretry_for
      duplicate-delivery: a retried or acks_late task runs again from the top; record its work under a unique key
  celery.Signature:
    members:
      delay: {effect: publish, with: {url: self, body: "*"}, traits: [blocking]}
      apply_async: {effect: publish, with: {url: self, body: 0|args|kwargs, delay: countdown|eta}, traits: [blocking]}
      set: {returns: self}
    fixes:
      publish-before-commit: queue it after the commit; in Django use task.delay_on_commit(...) or transaction.on_commit(...)
      dual-write: write an outbox row in the transaction and let a periodic task queue it
  # Calling a chain, group or chord queues it, while calling one signature runs it in place.
  celery.Canvas:
    extends: celery.Signature
    members:
      (): {effect: publish, with: {url: self}, traits: [blocking]}
  celery.Task:
    names: [celery.Task, celery.app.task.Task]
    extends: celery.Signature
    entries: {run: task}
    fields: {time_limit: timeout, soft_time_limit: timeout}
    members:
      s|si|signature|subtask: {with: {body: "*"}, returns: celery.Signature}
      retry: {effect: nack, with: {requeue: =true, attempts: max_retries, delay: countdown|eta}}
    fixes:
      poison-message: give max_retries a number and record the task's final failure
