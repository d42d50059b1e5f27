imports: [django]
library: Django
sources: [https://github.com/django/django/blob/HEAD/django/db/models/query.py, https://github.com/django/django/blob/HEAD/django/db/models/base.py, https://github.com/django/django/blob/HEAD/django/db/transaction.py, https://github.com/django/django/blob/HEAD/django/db/models/fields/related_descriptors.py, https://github.com/django/django/blob/HEAD/django/contrib/auth/models.py]
types:
  django.db:
    handle: ambient
    fixes:
      partial-commit: put the writes in one `with transaction.atomic():` block
      dual-write: write an outbox row in the same transaction.atomic() block and let a worker send it
      effect-before-record: commit a row with a pending status first, then make the call and save its result
      effect-inside-transaction: move the call into transaction.on_commit(...)
      publish-before-commit: send it from transaction.on_commit(...)
      invalidate-before-commit: change the cache from transaction.on_commit(...)
      commit-after-error: let the exception leave the atomic block, or call transaction.set_rollback(True)
      lost-update: use update(field=F("field") + n), or read with select_for_update() inside transaction.atomic()
      check-then-act: add a UniqueConstraint and handle IntegrityError, or put the condition in filter(...).update(...)
      lock-scope: evaluate select_for_update() and make the write inside the same transaction.atomic() block
      lock-order-deadlock: lock both rows in one query, with select_for_update().order_by("pk")
      duplicate-delivery: store the event id in a unique field with get_or_create() in the same atomic block, and stop if it was there
      dedup-not-atomic: write the marker and the effect in one transaction.atomic() block
      stale-event-overwrite: guard the write, as in filter(pk=..., version__lt=event_version).update(...)
      unchecked-write-result: update() returns the number of rows matched; stop when it is 0
      unbounded-query: slice the queryset, use a Paginator, or stream it with iterator()
      shifting-pagination: page with filter(pk__gt=last_pk).order_by("pk")
  django.transaction:
    names: [django.db.transaction]
    extends: django.db
    members:
      atomic: {scope: transaction, run: "0"}
      on_commit: {scope: after-commit, run: 0|func}
      commit: {effect: commit}
      set_autocommit: {cases: [{when: {0|autocommit: "false"}, effect: begin}, {returns: data}]}
      rollback|set_rollback: {effect: rollback}
  django.Model:
    names: [django.db.models.Model, django.db.models.base.Model, django.contrib.gis.db.models.Model, django.contrib.auth.models.User, django.contrib.auth.models.AbstractUser, django.contrib.auth.models.AbstractBaseUser, django.contrib.auth.models.Group]
    extends: django.db
    members:
      objects|_default_manager|_base_manager: {property: true, returns: django.QuerySet}
      save:
        cases:
          # With these arguments it is a file field's save, not a row's.
          - {when: {save|content: "*"}, effect: blob-write, with: {table: 0|name, data: 1|content, verb: =insert}, traits: [blocking]}
          - {effect: db-write, with: {verb: =save, data: self, fields: update_fields}, traits: [blocking]}
      asave: {effect: db-write, with: {verb: =save, data: self, fields: update_fields}, traits: [async]}
      delete: {effect: db-write, with: {verb: =delete, where: self}, traits: [blocking, idempotent]}
      adelete: {effect: db-write, with: {verb: =delete, where: self}, traits: [async, idempotent]}
      refresh_from_db: {effect: db-read, merge: from_queryset, with: {verb: =select, where: self, into: self, limit: =1}, traits: [blocking]}
      arefresh_from_db: {effect: db-read, merge: from_queryset, with: {verb: =select, where: self, into: self, limit: =1}, traits: [async]}
      email_user: {effect: notify, with: {body: "*"}, traits: [blocking]}
      # Related managers. Names that a JSON field's dict also has (get, update, values) are left out.
      "*.(all|filter|exclude|order_by|select_related|prefetch_related|annotate|values_list|only|using)": {effect: db-read, lazy: true, with: {table: $1, verb: =select, where: self}, returns: django.QuerySet}
      "*.select_for_update": {effect: db-read, lazy: true, with: {table: $1, verb: =select, where: self, lock: =true}, returns: django.QuerySet}
      "*.(first|last)": {effect: db-read, with: {table: $1, verb: =select, where: self, limit: =1}, returns: row}
      "*.exists": {effect: db-read, with: {table: $1, verb: =exists, where: self}}
      "*.create": {effect: db-write, with: {table: $1, verb: =insert, data: "**"}, returns: row}
      "*.(add|set)": {effect: db-write, with: {table: $1, verb: =insert, data: "*", conflict: =true}, traits: [idempotent]}
  django.QuerySet:
    names: [django.db.models.QuerySet, django.db.models.query.QuerySet, django.db.models.Manager, django.db.models.manager.Manager]
    extends: django.db
    row: django.Model
    element: row
    members:
      as_manager|from_queryset|db_manager|get_queryset: {returns: django.QuerySet}
      all|order_by|reverse|select_related|prefetch_related|alias|only|defer|using|extra|union|intersection|difference: {effect: db-read, lazy: true, with: {verb: =select}, returns: self}
      values|values_list: {effect: db-read, lazy: true, with: {verb: =select, fields: 0..}, returns: self}
      # After values, annotate groups the rows and distinct leaves one of each.
      annotate|distinct: {effect: db-read, lazy: true, with: {verb: =select}, returns: self, cases: [{when: {role.fields: "*"}, with: {capacity: =true}}, {}]}
      dates|datetimes: {effect: db-read, lazy: true, with: {verb: =select, capacity: =true}, returns: self}
      filter|exclude: {effect: db-read, lazy: true, with: {verb: =select, where: "**|*"}, returns: self}
      select_for_update: {effect: db-read, lazy: true, with: {verb: =select, lock: =true}, returns: self}
      iterator|aiterator: {effect: db-read, lazy: true, with: {verb: =select, capacity: chunk_size|0|=2000}, returns: self}
      none: {returns: data}
      raw: {effect: query, with: {sql: 0|raw_query, args: 1|params}, returns: rows}
      get: {effect: db-read, with: {verb: =select, where: "**|*", limit: =1}, returns: row, traits: [blocking]}
      aget: {effect: db-read, with: {verb: =select, where: "**|*", limit: =1}, returns: row, traits: [async]}
      first|last|latest|earliest: {effect: db-read, with: {verb: =select, limit: =1}, returns: row, traits: [blocking]}
      afirst|alast|alatest|aearliest: {effect: db-read, with: {verb: =select, limit: =1}, returns: row, traits: [async]}
      in_bulk: {effect: db-read, with: {verb: =select, where: 0|id_list}, returns: rows, traits: [blocking]}
      exists|contains: {effect: db-read, with: {verb: =exists}, traits: [blocking]}
      aexists|acontains: {effect: db-read, with: {verb: =exists}, traits: [async]}
      count|aggregate: {effect: db-read, with: {verb: =count}, traits: [blocking]}
      acount|aaggregate: {effect: db-read, with: {verb: =count}, traits: [async]}
      create: {effect: db-write, with: {verb: =insert, data: "**"}, returns: row, traits: [blocking]}
      acreate: {effect: db-write, with: {verb: =insert, data: "**"}, returns: row, traits: [async]}
      # Django's own User is no class of the project, so its table is named here.
      # The values are left out: the username is unique in a base class, which the schema does not show.
      create_user|create_superuser: {effect: db-write, with: {verb: =insert}, returns: row, traits: [blocking], cases: &user [{when: {role.table: "*"}}, {with: {table: =User}}]}
      acreate_user|acreate_superuser: {effect: db-write, with: {verb: =insert}, returns: row, traits: [async], cases: *user}
      get_or_create: {effect: db-write, with: {verb: =get-or-create, where: "**", data: defaults}, returns: row, traits: [blocking]}
      aget_or_create: {effect: db-write, with: {verb: =get-or-create, where: "**", data: defaults}, returns: row, traits: [async]}
      update_or_create: {effect: db-write, with: {verb: =upsert, where: "**", data: defaults}, returns: row, traits: [blocking]}
      aupdate_or_create: {effect: db-write, with: {verb: =upsert, where: "**", data: defaults}, returns: row, traits: [async]}
      bulk_create: {effect: db-write, with: {verb: =insert, data: 0|objs, conflict: ignore_conflicts|update_conflicts}, returns: rows, traits: [blocking]}
      abulk_create: {effect: db-write, with: {verb: =insert, data: 0|objs, conflict: ignore_conflicts|update_conflicts}, returns: rows, traits: [async]}
      bulk_update: {effect: db-write, with: {verb: =save, data: 0|objs, fields: 1|fields}, traits: [blocking]}
      abulk_update: {effect: db-write, with: {verb: =save, data: 0|objs, fields: 1|fields}, traits: [async]}
      update: {effect: db-write, with: {verb: =update, data: "**"}, traits: [blocking]}
      aupdate: {effect: db-write, with: {verb: =update, data: "**"}, traits: [async]}
      delete: {effect: db-write, with: {verb: =delete}, traits: [blocking, idempotent]}
      adelete: {effect: db-write, with: {verb: =delete}, traits: [async, idempotent]}
  django.F:
    names: [django.db.models.F, django.db.models.expressions.F]
    members:
      (): {with: {relative: 0|name}}
  django.models:
    names: [django.db.models, django.db.models.fields, django.db.models.fields.related, django.db.models.constraints, django.contrib.gis.db.models, django.contrib.postgres.fields]
    members:
      CharField|TextField|SlugField|EmailField|URLField|UUIDField|GenericIPAddressField|BinaryField|JSONField|BooleanField|FileField|ImageField|FilePathField|CICharField|CIEmailField|CITextField: {declares: column, with: {unique: unique|primary_key}}
      IntegerField|BigIntegerField|SmallIntegerField|PositiveIntegerField|PositiveBigIntegerField|PositiveSmallIntegerField|DecimalField|FloatField: {declares: column, with: {unique: unique|primary_key}}
      DateField|DateTimeField|TimeField|DurationField|ForeignKey: {declares: column, with: {unique: unique|primary_key}}
      OneToOneField|AutoField|BigAutoField|SmallAutoField: {declares: column, with: {unique: =true}}
      UniqueConstraint|CompositePrimaryKey: {declares: unique, with: {fields: fields|0..}}
  # A constraint on one of these is about the column inside.
  django.functions:
    names: [django.db.models.functions]
    members:
      Lower|Upper: {returns: "@0"}
  django.Connection:
    names: [django.db.connection]
    extends: django.db
    members:
      cursor: {returns: django.Cursor}
      on_commit: {scope: after-commit, run: 0|func}
  django.Connections:
    names: [django.db.connections]
    element: django.Connection
  django.Cursor:
    extends: django.db
    element: row
    members:
      execute|executemany: {effect: query, mutates: true, with: {sql: 0|sql, args: 1|params}, returns: self, traits: [blocking]}
      fetchone: {returns: row}
      fetchall|fetchmany: {returns: rows}
      rowcount: {property: true, effect: inspect}
  django.shortcuts:
    names: [django.shortcuts]
    extends: django.db
    row: django.Model
    members:
      get_object_or_404: {effect: db-read, merge: "0", with: {table: "0", verb: =select, where: "**|1..", limit: =1}, returns: row, traits: [blocking]}
      aget_object_or_404: {effect: db-read, merge: "0", with: {table: "0", verb: =select, where: "**|1..", limit: =1}, returns: row, traits: [async]}
      get_list_or_404: {effect: db-read, merge: "0", with: {table: "0", verb: =select, where: "**|1.."}, returns: rows, traits: [blocking]}
      render: {effect: respond, with: {status: status|=200, body: 2|context}, traits: [infallible]}
      redirect: {effect: respond, with: {status: =302}, traits: [infallible]}
  django.auth:
    names: [django.contrib.auth]
    members:
      get_user_model: {returns: django.Model}
  django.ModelForm:
    names: [django.forms.ModelForm]
    extends: django.db
    row: django.Model
    members:
      instance: {property: true, returns: row}
      save:
        cases:
          - {when: {commit: "*"}, returns: row}
          - {effect: db-write, with: {verb: =save, data: self}, returns: row, traits: [blocking]}
