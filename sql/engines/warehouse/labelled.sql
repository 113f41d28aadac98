-- One row per usable example, with the class of its label.
SELECT doc, text, class AS actual FROM input.examples JOIN input.actuals USING (label)
