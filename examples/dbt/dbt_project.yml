name: support
profile: support
