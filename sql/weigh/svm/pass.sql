-- The rows of start.sql after one step of conjugate gradients. It moves by the best mix of the
-- steepest direction and the last move, so it has no learning rate. Each sum is rounded to a FLOAT,
-- which drops the digits that depend on the order in which threads add.
-- Takes: matrix, leeway, state
WITH hinges AS (SELECT *, each.h(if(this.y * this.s < 1, weight, 0)) FROM input.state),
-- g is the steepest direction for a, v is what that would add to the weights, and u to the scores.
gradients AS MATERIALIZED (SELECT *, each.g(this.h * (this.y - this.s) - this.a / 2) FROM hinges),
by_term AS (SELECT * FROM weigh.svm.by_term(input.matrix, input.leeway, gradients)),
by_document AS (
  SELECT doc, each.u(CAST(sum(x * this.v) AS FLOAT)) FROM input.matrix JOIN by_term USING (term) GROUP BY doc
),
directions AS MATERIALIZED (
  SELECT gradients.*, each.u(coalesce(this.u, 0)) FROM gradients LEFT JOIN by_document USING (doc)
),
-- The slope and the curvature of the loss along both. The slack keeps the 2 x 2 system solvable.
shape AS (
  SELECT
    each.slope_u(sum(CAST(this.g AS DOUBLE) * this.u)),
    each.slope_e(sum(CAST(this.g AS DOUBLE) * this.e)),
    each.uu(sum(CAST(this.h * this.u + this.g / 2 AS DOUBLE) * this.u) * 1.0001 + 1e-9),
    each.ue(sum(CAST(this.h * this.u + this.g / 2 AS DOUBLE) * this.e)),
    each.ee(sum(CAST(this.h * this.e + this.d / 2 AS DOUBLE) * this.e) * 1.0001 + 1e-9)
  FROM directions
),
mix AS (
  SELECT
    each.new(CAST(
      (this.slope_u * this.ee - this.slope_e * this.ue) / (this.uu * this.ee - this.ue * this.ue) AS FLOAT
    )),
    each.old(CAST(
      (this.slope_e * this.uu - this.slope_u * this.ue) / (this.uu * this.ee - this.ue * this.ue) AS FLOAT
    ))
  FROM shape
),
moves AS (
  SELECT
    doc, weight, each.node(this.y, this.a, this.s),
    each.d(this.new * this.g + this.old * this.d),
    each.e(this.new * this.u + this.old * this.e)
  FROM directions, mix
)
SELECT doc, weight, each.node(this.y, this.d, this.e), each.a(this.a + this.d), each.s(this.s + this.e)
FROM moves
