support:
  target: local
  outputs:
    local:
      type: duckdb
      path: support.duckdb
