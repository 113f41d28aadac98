SELECT * FROM {{ ref('tickets') }} WHERE id % 5 <> 0
