"""The sizes past which sqlnb refuses to work. docs/files.md states them."""

MAX_DOCUMENT_BYTES = 64_000_000
MAX_CLASSES = 50_000
MAX_NGRAM = 10
