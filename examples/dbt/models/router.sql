{{ config(materialized='table') }}

{{ sqlnb.train(ref('training'), text='body', label='team') }}
