models:
  - name: routed
    columns:
      - name: predicted_label
        data_tests: [not_null]
