description: A stream processor's state, with counters by tenant, user and window that expire
defaults:
  # A million keys of 34 to 48 bytes. Ten new windows open during the run.
  key-parts:
    - {name: tenant, count: 100, size: 6..10, popularity: zipfian}
    - {name: user, count: 1000, size: 16..26, popularity: zipfian}
    - {name: window, count: 10, size: 10, grows-every: 50K}
  # --values-from puts your own values in their place.
  values: json
  value-size: 100..300
scenarios:
  # An event reads a counter and writes it back. A query reads a user's newest windows.
  - name: stream-state
    mix: {read-modify-write: 80, prefix: 19.8, delete-range: 0.2}
    operations: 500K
    prefix-order: descending
    prefix-rows: 5
