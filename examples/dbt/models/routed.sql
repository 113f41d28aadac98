-- Only new tickets are scored, and none while the test of quality fails.
-- depends_on: {{ ref('quality') }}
{{ config(materialized='incremental') }}

{% set new_tickets -%}
  (SELECT * FROM {{ ref('inbox') }} {% if is_incremental() %} WHERE id NOT IN (SELECT id FROM {{ this }}) {% endif %})
{%- endset %}

{{ sqlnb.predict(ref('router'), new_tickets, text='body', min_probability=0.8, otherwise='triage') }}
