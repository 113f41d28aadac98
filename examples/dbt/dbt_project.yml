name: support
profile: support
# sqlnb's sample of labelled tickets stands in for a table of yours.
seed-paths: [seeds, ../../datasets]
vars:
  min_accuracy: 0.5
