"""The sizes past which sqlnb refuses to work. docs/files.md states them."""

MAX_DOCUMENT_BYTES = 64_000_000
TOO_LONG = f"A document is longer than the limit of {MAX_DOCUMENT_BYTES // 10**6} MB."
MAX_CLASSES = 50_000
# A column with so many labels, and more than this many per row, is taken for ids.
FEWEST_IDS, SHARE_OF_IDS = 20, 0.9
# Solving takes passes over all the documents for each class.
MAX_SOLVED_CLASSES = 256
# With several labels per text, Bernoulli has a weight for every term and label.
MAX_BERNOULLI_WEIGHTS = 30_000_000
MAX_NGRAM = 10
MAX_REASONS = 10_000
