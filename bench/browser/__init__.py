"""Speed and memory in Chromium, on the built site: `python -m bench.browser`."""
