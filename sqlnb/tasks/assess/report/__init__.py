"""The report: scored_rows predicts, findings measures, verdicts concludes and page writes."""
