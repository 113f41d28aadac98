SELECT * FROM {{ ref('quality') }} WHERE accuracy < {{ var('min_accuracy') }}
