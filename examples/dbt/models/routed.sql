-- The query that `sqlnb sql predict` prints, with a ref() in the place of the table.
{{ config(materialized='table') }}

WITH tickets AS (SELECT * FROM {{ ref('inbox') }})
SELECT * FROM router.predict_table('tickets', body, min_probability := 0.8, otherwise := 'triage')
