- id: faultline
  name: faultline
  description: Stops a commit that brings in a way to fail in production.
  language: script
  entry: packaging/pre-commit.sh
  types_or: [python, javascript, jsx, ts, tsx, go, sql]
  # A change in one file can cause a finding in another.
  pass_filenames: false
