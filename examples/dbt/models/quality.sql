{{ config(materialized='table') }}

{{ sqlnb.evaluate(ref('router'), ref('holdout'), text='body', label='team') }}
