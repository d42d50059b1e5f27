imports: [alembic]
library: Alembic
sources: [https://github.com/sqlalchemy/alembic/discussions/1850, https://hellowac.github.io/alembic-doc-zh/zh/06_01_12_create_unique_constraint.html, https://hellowac.github.io/alembic-doc-zh/zh/06_02_09_create_unique_constraint.html, https://github.com/sqlalchemy/alembic/blob/043d081f761f/alembic/op.pyi]
types:
  alembic.op:
    names: [alembic.op]
    members:
      create_table: {declares: table, with: {table: 0|table_name, fields: 1..}}
      create_unique_constraint: {declares: unique, with: {table: 1|table_name, fields: 2|columns}}
      create_index: {cases: [{when: {unique: "true"}, declares: unique, with: {table: 1|table_name, fields: 2|columns}}, {returns: data}]}
      batch_alter_table: {with: {table: 0|table_name}, returns: alembic.Batch}
  alembic.Batch:
    members:
      create_unique_constraint: {declares: unique, with: {fields: 1|columns}}
      create_index: {cases: [{when: {unique: "true"}, declares: unique, with: {fields: 1|columns}}, {returns: data}]}
