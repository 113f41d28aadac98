-- What scoring needs of a model's table.
-- Takes: rows

-- One row: the model's settings, or an error that names what cannot be scored here.
CREATE TABLE model.settings AS
WITH settings AS (
  SELECT
    each.setting(max(CASE WHEN name = this.name THEN text END)),
    each.number(coalesce(max(CASE WHEN name = this.name THEN value END), this.before)),
    each.shortest(CAST(min(CASE WHEN name = this.name THEN value END) AS INTEGER)),
    each.longest(CAST(max(CASE WHEN name = this.name THEN value END) AS INTEGER)),
    list(term) FILTER (WHERE kind = 'stop_word') AS stop_list,
    count(*) FILTER (WHERE name = 'label_column') AS levels,
    count(*) FILTER (WHERE name = 'format_version') AS models
  FROM input.rows
  WHERE kind IN ('setting', 'stop_word')
)
SELECT * FROM settings WHERE CASE
  WHEN models <> 1 THEN error('The first table is not one sqlnb model. Pass a table made by train or by export.')
  WHEN format_version > option.format_version THEN error('The model has a newer format than this SQL. Upgrade sqlnb.')
  WHEN levels > 1 THEN error('This SQL cannot score a model with a hierarchy. Use sqlnb restore.')
  WHEN CASE WHEN option.has_lists THEN false ELSE multi_label = 1 END
    THEN error('This SQL does not work with several labels per text. Use sqlnb restore.')
  WHEN tokenizer NOT IN (option.tokenizers) THEN error('This SQL lacks the tokenizer ' || tokenizer || '. Upgrade sqlnb.')
  WHEN CASE WHEN option.each_refused THEN concat(each.refused(if(this.is_set, this.name, ''))) <> '' ELSE false END
    THEN error('This SQL cannot score a model with' || CASE
      WHEN option.each_refused THEN concat(each.refused(if(this.is_set, this.name, '')))
    END || '.')
  ELSE true
END;

-- One row: true, or an error if the table has lost rows. It reads them all, so a statement asks only once.
CREATE VIEW model.completeness AS
SELECT CASE WHEN models = 1 AND NOT has_all_rows THEN error('Some rows of the model are missing or repeated.') ELSE true END AS is_whole
FROM library.extent(input.rows);

-- One row per class.
CREATE TABLE model.leaves AS SELECT class, label, documents FROM input.rows WHERE kind = 'class';

-- One row per class, if the model has thresholds.
CREATE TABLE model.thresholds AS SELECT class, value AS threshold FROM input.rows WHERE kind = 'threshold';

-- One row per class, with the parts of its weights that no term changes.
CREATE TABLE model.node_weights AS
SELECT
  class AS node,
  max(CASE WHEN kind = 'bias' THEN value END) AS bias,
  max(CASE WHEN kind = 'base' THEN value END) AS base,
  max(CASE WHEN kind = 'scale' THEN value END) AS scale
FROM input.rows
WHERE kind IN ('bias', 'base', 'scale')
GROUP BY class;

-- One row per term and class that it lifts. Node 0 has every term, with the lift that all classes share.
CREATE TABLE model.term_weights AS
SELECT term, node, lift, max(idf) OVER (PARTITION BY term) AS idf
FROM (
  SELECT
    term COLLATE "C" AS term, coalesce(class, 0) AS node,
    sum(if(kind = 'lift', value, 0)) AS lift, max(CASE WHEN kind = 'term' THEN value END) AS idf
  FROM input.rows
  WHERE kind IN ('term', 'lift')
  GROUP BY 1, 2
);
