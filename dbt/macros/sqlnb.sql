{# Naive Bayes as dbt models. Each of the first four macros is a whole model: see docs/dbt.md.
   They check and quote their arguments, and the SQL is in generated/. #}

{% macro train(source, text, label, variant='multinomial', alpha=1.0, tokenizer='words', ngrams=[1, 1],
               stop_words=none, weighting='count', calibrate=true) -%}
  {%- set options = sqlnb.options() -%}
  {%- set choices = {'variant': variant, 'tokenizer': tokenizer, 'weighting': weighting} -%}
  {%- for name, choice in choices.items() -%}
    {{- sqlnb.require(choice in options[name], name ~ ' must be one of ' ~ options[name] | join(', ') ~ ', not ' ~ choice) -}}
  {%- endfor -%}
  {{- sqlnb.require(weighting != 'tfidf' or variant not in options.binary_variants,
                    variant ~ ' sees only which terms occur, so tfidf cannot apply') -}}
  {{- sqlnb.require(alpha is number and options.alpha[0] <= alpha <= options.alpha[1], 'alpha must be a number above 0') -}}
  {{- sqlnb.require(ngrams is sequence and ngrams | length == 2 and ngrams | select('integer') | list | length == 2
                      and 1 <= ngrams[0] <= ngrams[1] <= options.max_ngram,
                    'ngrams must be [shortest, longest], with sizes from 1 to ' ~ options.max_ngram) -}}
  {%- set words = options.english if stop_words == 'english' else stop_words or [] -%}
  {{- sqlnb.require(words is sequence and words is not string, "stop_words must be 'english' or a list") -}}
  {{- sqlnb.require(calibrate is boolean, 'calibrate must be true or false') -}}
  {#- Stop words are spelled as their tokens would be. -#}
  {%- if words and stop_words != 'english' and tokenizer in ['words', 'symbols'] -%}
    {%- set lines = adapter.dispatch('fold', 'sqlnb')({'text': sqlnb.value(words | join('\n'))}) -%}
  {%- else -%}
    {%- set lines = sqlnb.value(words | join('\n') | lower or none) -%}
  {%- endif -%}
  {{- adapter.dispatch('train', 'sqlnb')(dict(
    choices, source=sqlnb.rows(source), text=sqlnb.name(text), label=sqlnb.name(label), text_name=sqlnb.value(text),
    label_name=sqlnb.value(label), alpha=alpha, min_ngrams=ngrams[0], max_ngrams=ngrams[1],
    stop_list=adapter.dispatch('lines', 'sqlnb')({'text': lines}), calibrate=calibrate
  )) -}}
{%- endmacro %}

{% macro predict(model, source, text, min_probability=none, otherwise=none) -%}
  {{- sqlnb.require(min_probability is none or min_probability is number and 0 <= min_probability <= 1,
                    'min_probability must be a number from 0 to 1') -}}
  {{- adapter.dispatch('predict', 'sqlnb')(dict(
    model=model, source=sqlnb.rows(source), text=sqlnb.name(text),
    min_probability=sqlnb.value(min_probability), otherwise=sqlnb.value(otherwise)
  )) -}}
{%- endmacro %}

{% macro evaluate(model, source, text, label) -%}
  {{- adapter.dispatch('evaluate', 'sqlnb')(dict(model=model, source=sqlnb.rows(source), text=sqlnb.name(text), label=sqlnb.name(label))) -}}
{%- endmacro %}

{% macro check(model) -%}
  {{- adapter.dispatch('check', 'sqlnb')(dict(model=model)) -}}
{%- endmacro %}

{% macro rows(source) -%}
  {{- source }}{{ ' AS sqlnb_input' if source is string else '' -}}
{%- endmacro %}

{% macro name(column) -%}
  {{- sqlnb.require(column is string and column, 'text and label must each be the name of one column') -}}
  {{- adapter.dispatch('name', 'sqlnb')(column) -}}
{%- endmacro %}

{% macro value(item) -%}
  {%- if item is none -%} NULL
  {%- elif item is number -%} {{ item }}
  {%- else -%} {{ adapter.dispatch('string', 'sqlnb')(item | string) }}
  {%- endif -%}
{%- endmacro %}

{% macro require(condition, message) -%}
  {%- if not condition -%} {{ exceptions.raise_compiler_error('sqlnb: ' ~ message ~ '.') }} {%- endif -%}
{%- endmacro %}
