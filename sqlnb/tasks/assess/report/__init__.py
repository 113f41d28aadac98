"""The report: judging scores the rows, findings measures, verdicts concludes and page writes."""
