gate:
  rules:
    # This rule downloads a type checker on first use, and the demo works offline.
    api: off
